const cineGo = WebClient.create("http://cinego.test");

function book(movie: string, user: string, seats: number) {
  return cineGo
    .post()
    .uri("/bookings")
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking);
}

book("silent-orbit", "asha", 2)
  .doOnNext((made) => console.log(`Text: ${made.user}`))
  .subscribe((made) => console.log(`Receipt: ${made.user}`));
