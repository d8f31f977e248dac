const ratings = WebClient.create("http://cinego.test/ratings");

const ratingOf = (movie: string) =>
  ratings.get().uri("/{movie}", movie).retrieve().bodyToMono(Rating);

// slow-film takes 3 seconds.
ratingOf("slow-film")
  .map((rating) => rating.movie)
  .onErrorReturn("fallback")
  .timeout(Duration.ofSeconds(1))
  .subscribe(
    (text) => console.log(text),
    () => console.log("error"),
  );
