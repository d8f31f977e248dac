@RestController
class ReviewController {
  private final RestClient cineGo;

  ReviewController(RestClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  @PostMapping("/review/{movie}")
  String review(@PathVariable String movie,
      @RequestParam String user, @RequestParam int stars) {
    try {
      cineGo.post().uri("/ratings/{movie}/reviews", movie)
          .body(new Review(user, stars))
          .retrieve().body(Void.class);
    } catch (HttpClientErrorException.NotFound error) {
      throw new ResponseStatusException(HttpStatus.NOT_FOUND);
    }
    return "Thank you, " + user;
  }
}
