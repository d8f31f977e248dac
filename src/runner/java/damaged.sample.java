enum Verdict { GOOD, POOR }

record Judged(String movie, Verdict verdict) {
  String describe() {
    return movie + switch (verdict) {
      case GOOD -> ": good";
      default -> ": poor";
    };
  }
}

class Critic {
  private final WebClient ratings = WebClient.create("http://cinego.test/ratings");

  Mono<Judged> judge(String movie) {
    return ratings.get().uri("/{movie}", movie).retrieve()
        .bodyToMono(Rating.class)
        .timeout(Duration.ofSeconds(1))
        .map(rating -> new Judged(rating.movie(), rating.stars() > 3.0 ? Verdict.GOOD : Verdict.POOR));
  }
}

var critic = new Critic();
int sum = 0;
for (int n : new int[] {1, 2}) sum += n;
try {
  List<String> lines = Flux.just("silent-orbit").flatMap(critic::judge).map(Judged::describe).collectList().block();
  System.out.println(lines + " " + sum);
} catch (IllegalStateException e) {
  System.out.println(e.getMessage());
}
