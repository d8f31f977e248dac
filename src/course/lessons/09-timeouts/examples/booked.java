var cinego = WebClient.create("http://cinego.test");

cinego.post()
    .uri("/bookings")
    .bodyValue(new BookingRequest("silent-orbit", "asha", 2))
    .retrieve()
    .bodyToMono(Booking.class)
    .timeout(Duration.ofMillis(500))
    .map(booking -> "Booked")
    .onErrorReturn("Not booked. Please try again.")
    .subscribe(text -> System.out.println(text));
