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

  Mono<Integer> verdictOn(String authorization) {
    if (authorization == null) return Mono.just(401);
    return cineGo.get().uri("/account").header("Authorization", authorization)
        .exchangeToMono(response -> Mono.just(response.statusCode().value()))
        .timeout(Duration.ofMillis(500))
        .onErrorReturn(503);
  }

  @Override
  public Mono<Void> filter(
      ServerWebExchange exchange, WebFilterChain chain) {
    var request = exchange.getRequest();
    var route = request.getMethod().name() + " " + request.getPath().value();
    if (route.equals("GET /prices")) return chain.filter(exchange);
    return verdictOn(request.getHeaders().getFirst("Authorization"))
        .flatMap(verdict -> {
          if (verdict == 200) return chain.filter(exchange);
          exchange.getResponse().setStatusCode(
              verdict == 401 ? HttpStatus.UNAUTHORIZED : HttpStatus.SERVICE_UNAVAILABLE);
          return exchange.getResponse().setComplete();
        });
  }
}
