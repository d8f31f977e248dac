var cinego = WebClient.create("http://cinego.test");

cinego.post()
    .uri("/bookings")
    .header("Idempotency-Key", "order-581")
    .bodyValue(new BookingRequest("silent-orbit", "asha", 2))
    .retrieve()
    .bodyToMono(Booking.class)
    .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(100)))
    .subscribe(booking -> System.out.println("Booking " + booking.id()));
