const cineGo = WebClient.create("http://cinego.test");

function book(movie: string, user: string, seats: number) {
  return cineGo
    .post()
    .uri("/bookings")
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking);
}

app.get("/prices", () => "200 a seat");

app.post("/book/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  return book(movie, "asha", 1).map((made) => `Booked ${made.movie}`);
});

function requireMember(authorization: string) {
  return cineGo
    .get()
    .uri("/account")
    .header("Authorization", authorization)
    .retrieve()
    .toBodilessEntity()
    .timeout(Duration.ofMillis(500))
    .onErrorMap(
      (error) =>
        new ResponseStatusException(
          error instanceof WebClientResponseException.Unauthorized
            ? HttpStatus.UNAUTHORIZED
            : HttpStatus.SERVICE_UNAVAILABLE,
        ),
    )
    .then();
}

app.filter((exchange, chain) => {
  const request = exchange.getRequest();
  if (
    request.getMethod() === HttpMethod.GET &&
    request.getPath().value() === "/prices"
  ) {
    return chain.filter(exchange);
  }
  const authorization = request.getHeaders().getFirst("Authorization");
  if (authorization === null) {
    return Mono.error(
      new ResponseStatusException(HttpStatus.UNAUTHORIZED),
    );
  }
  return requireMember(authorization).then(chain.filter(exchange));
});
