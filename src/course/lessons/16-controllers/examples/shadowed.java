@Configuration
class Routes {
  @Bean
  RouterFunction<ServerResponse> router() {
    return RouterFunctions.route()
        .GET("/wards/{ward}", request -> ServerResponse.ok()
            .bodyValue("The ward " + request.pathVariable("ward")))
        .GET("/wards/all", request -> ServerResponse.ok()
            .bodyValue("icu, general, maternity"))
        .build();
  }
}
