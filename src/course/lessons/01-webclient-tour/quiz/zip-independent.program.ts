const ratings = WebClient.create("http://cinego.test/ratings");

const ratingOf = (movie: string) =>
  ratings.get().uri("/{movie}", movie).retrieve().bodyToMono(Rating);

ratingOf("silent-orbit").subscribe();
ratingOf("ghost").onErrorComplete().subscribe();
