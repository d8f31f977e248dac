// Fails with: Compare the method, and the whole path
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

  @Override
  public Mono<Void> filter(
      ServerWebExchange exchange, WebFilterChain chain) {
    ServerHttpRequest request = exchange.getRequest();
        if ( request.getPath().value().equals("/prices")) return chain.filter(exchange);
        String token = request.getHeaders().getFirst(HttpHeaders.AUTHORIZATION);
        if (token == null) {
            exchange.getResponse().setStatusCode(HttpStatus.UNAUTHORIZED);
            return exchange.getResponse().setComplete();
        }
        return cineGo.get().uri("/account").header(HttpHeaders.AUTHORIZATION, token).retrieve().toBodilessEntity()
            .timeout(Duration.ofMillis(500))
            .onErrorMap(e -> new ResponseStatusException(e instanceof WebClientResponseException.Unauthorized ? HttpStatus.UNAUTHORIZED : HttpStatus.SERVICE_UNAVAILABLE))
            .then(chain.filter(exchange));
  }
}
