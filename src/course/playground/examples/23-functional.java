@Configuration
class Routes {
  private final WebClient citycare = WebClient.create("http://citycare.test");

  Mono<ServerResponse> beds(ServerRequest request) {
    return citycare.get()
        .uri("/wards/{ward}/beds", request.pathVariable("ward"))
        .retrieve()
        .bodyToMono(Beds.class)
        .flatMap(found -> ServerResponse.ok().bodyValue(found.free() + " free"));
  }

  @Bean
  RouterFunction<ServerResponse> router() {
    return RouterFunctions.route()
        .GET("/beds/{ward}", this::beds)
        .onError(WebClientException.class, (error, request) ->
            ServerResponse.status(502).bodyValue("No answer"))
        .build();
  }
}
