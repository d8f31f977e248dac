// Fails with: No thread waits
const cineGo = WebClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);
}

function book(movie: string, user: string, seats: number) {
  return cineGo
    .post()
    .uri("/bookings")
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking);
}

function sell(movie: string, title: string) {
  return book(movie, "asha", 1).map(
    (booking) => `Ticket ${booking.id} for ${title}`,
  );
}

app.post("/ticket/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  return Mono.fromCallable(async () => await ratingOf(movie).block())
    .subscribeOn(Schedulers.boundedElastic())
    .flatMap((rating) =>
      rating.stars < 4
        ? Mono.just(`We cannot recommend ${rating.movie}`)
        : sell(movie, rating.movie),
    );
});
