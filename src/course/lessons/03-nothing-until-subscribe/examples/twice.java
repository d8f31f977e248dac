var cineGo = WebClient.create("http://cinego.test");

Mono<Booking> book(String movie, String user, int seats) {
  return cineGo.post().uri("/bookings")
      .bodyValue(new BookingRequest(movie, user, seats))
      .retrieve().bodyToMono(Booking.class);
}

Mono<Booking> booking = book("silent-orbit", "asha", 2);

booking.subscribe(made -> System.out.println("Text: " + made.user()));
booking.subscribe(made -> System.out.println("Receipt: " + made.user()));
