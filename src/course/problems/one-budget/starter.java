@RestController
class CinemaController {
  private final WebClient cinego;

  CinemaController(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test").build();
  }

  @GetMapping("/cinema/banner")
  Mono<String> banner() {
    Mono<String> planA = cinego.get().uri("/ratings/silent-orbit")
        .retrieve().bodyToMono(Rating.class)
        .map(rating -> "Tonight: " + rating.movie());
    Mono<String> planB = cinego.get().uri("/ratings")
        .retrieve().bodyToMono(Rating[].class)
        .map(ratings -> "Top rated: " + ratings[0].movie());

    return planA;
  }
}
