var cinego = WebClient.create("http://cinego.test");

var counter = new AtomicInteger();

Mono.defer(() -> cinego.post()
        .uri("/bookings")
        .header("Idempotency-Key", "key-" + counter.incrementAndGet())
        .bodyValue(new BookingRequest("silent-orbit", "asha", 2))
        .retrieve()
        .bodyToMono(Booking.class))
    .retry(2)
    .subscribe();
