// Open the load lab to try this on all three servers.
@RestController
class Endpoints {
  private final WebClient ratings = WebClient.create("http://cinego.test/ratings");

  // It holds its thread, as a JDBC query does.
  @GetMapping("/report")
  String report() throws InterruptedException {
    Thread.sleep(500);
    return "done";
  }

  // It holds none. Try this path in the lab too.
  @GetMapping("/rating")
  Mono<Rating> rating() {
    return ratings.get().uri("/silent-orbit").retrieve().bodyToMono(Rating.class);
  }
}
