const cinego = WebClient.create("http://cinego.test");

cinego
  .post()
  .uri("/bookings")
  .header("Idempotency-Key", "order-581")
  .bodyValue({ movie: "silent-orbit", user: "asha", seats: 2 })
  .retrieve()
  .bodyToMono(Booking)
  .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(100)))
  .subscribe((booking) => console.log(`Booking ${booking.id}`));
