var ratings = WebClient.create("http://cinego.test/ratings");

Mono<Rating> ratingOf(String movie) {
  return ratings.get().uri("/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

Mono<Rating> monsoon = ratingOf("monsoon-express");
Mono<Rating> orbit = ratingOf("silent-orbit");
Mono<Rating> slow = ratingOf("slow-film");

monsoon.subscribe();
monsoon.subscribe();
orbit.map(Rating::stars);
slow.map(Rating::votes);
