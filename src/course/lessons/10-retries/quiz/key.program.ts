const cinego = WebClient.create("http://cinego.test");

let counter = 0;

Mono.defer(() =>
  cinego
    .post()
    .uri("/bookings")
    .header("Idempotency-Key", `key-${++counter}`)
    .bodyValue({ movie: "silent-orbit", user: "asha", seats: 2 })
    .retrieve()
    .bodyToMono(Booking),
)
  .retry(2)
  .subscribe();
