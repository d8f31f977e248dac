@RestController
class BoxOfficeController {
  private final WebClient cineGo;

  BoxOfficeController(WebClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  Mono<Booking> book(String movie, String user, int seats) {
    return cineGo.post().uri("/bookings")
        .bodyValue(new BookingRequest(movie, user, seats))
        .retrieve().bodyToMono(Booking.class);
  }

  @GetMapping("/prices")
  String prices() {
    return "200 a seat";
  }

  @PostMapping("/book/{movie}")
  Mono<String> bookSeat(@PathVariable String movie) {
    return book(movie, "asha", 1).map(made -> "Booked " + made.movie());
  }
}

@Component
class MembersFilter implements WebFilter {
  private final WebClient cineGo;

  MembersFilter(WebClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  Mono<Void> requireMember(String authorization) {
    return cineGo.get().uri("/account")
        .header("Authorization", authorization)
        .retrieve().toBodilessEntity()
        .timeout(Duration.ofMillis(500))
        .onErrorMap(error -> new ResponseStatusException(
            error instanceof WebClientResponseException.Unauthorized
                ? HttpStatus.UNAUTHORIZED
                : HttpStatus.SERVICE_UNAVAILABLE))
        .then();
  }

  @Override
  public Mono<Void> filter(
      ServerWebExchange exchange, WebFilterChain chain) {
    var request = exchange.getRequest();
    if (request.getMethod() == HttpMethod.GET
        && request.getPath().value().equals("/prices")) {
      return chain.filter(exchange);
    }
    var authorization = request.getHeaders().getFirst("Authorization");
    if (authorization == null) {
      return Mono.error(
          new ResponseStatusException(HttpStatus.UNAUTHORIZED));
    }
    return requireMember(authorization).then(chain.filter(exchange));
  }
}
