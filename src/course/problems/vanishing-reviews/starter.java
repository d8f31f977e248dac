@RestController
class ReviewController {
  private final RestClient cineGo;

  ReviewController(RestClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  @PostMapping("/review/{movie}")
  String review(@PathVariable String movie,
      @RequestParam String user, @RequestParam int stars) {
    cineGo.post().uri("/ratings/{movie}/reviews", movie)
        .body(new Review(user, stars))
        .retrieve()
        .onStatus(HttpStatusCode::isError, (sent, response) ->
            System.out.println("Failed: " + response.getStatusCode()));
    return "Thank you, " + user;
  }
}
