const ratings = WebClient.create("http://cinego.test/ratings");

const ratingOf = (movie: string) =>
  ratings.get().uri("/{movie}", movie).retrieve().bodyToMono(Rating);

// The 404 for ghost takes 40 ms. silent-orbit takes 200 ms.
Mono.zip(ratingOf("silent-orbit"), ratingOf("ghost"))
  .map(() => "both")
  .onErrorReturn("failed")
  .subscribe();
