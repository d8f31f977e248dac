const cinego = WebClient.create("http://cinego.test");

cinego
  .post()
  .uri("/bookings")
  .bodyValue({ movie: "silent-orbit", user: "asha", seats: 2 })
  .retrieve()
  .bodyToMono(Booking)
  .timeout(Duration.ofMillis(500))
  .map(() => "Booked")
  .onErrorReturn("Not booked. Please try again.")
  .subscribe((text) => console.log(text));
