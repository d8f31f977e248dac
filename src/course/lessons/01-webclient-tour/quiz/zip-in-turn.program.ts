const ratings = WebClient.create("http://cinego.test/ratings");

const ratingOf = (movie: string) =>
  ratings.get().uri("/{movie}", movie).retrieve().bodyToMono(Rating);

ratingOf("silent-orbit")
  .flatMap(() => ratingOf("ghost"))
  .onErrorComplete()
  .subscribe();
