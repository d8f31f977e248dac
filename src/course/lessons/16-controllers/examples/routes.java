@Configuration
class Routes {
  private final WebClient cityCare;

  Routes(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<ServerResponse> cover(ServerRequest request) {
    return cityCare.get()
        .uri("/patients/{id}/insurance", request.pathVariable("id"))
        .retrieve().bodyToMono(Insurance.class)
        .flatMap(found -> ServerResponse.ok().bodyValue(found))
        .switchIfEmpty(ServerResponse.notFound().build());
  }

  @Bean
  RouterFunction<ServerResponse> router() {
    return RouterFunctions.route()
        .GET("/cover/{id}", this::cover)
        .build();
  }
}
