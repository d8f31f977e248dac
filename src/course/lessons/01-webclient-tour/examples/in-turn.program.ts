const ratings = WebClient.create("http://cinego.test/ratings");

const ratingOf = (movie: string) =>
  ratings.get().uri("/{movie}", movie).retrieve().bodyToMono(Rating);

const first = await ratingOf("monsoon-express").block();
const second = await ratingOf("silent-orbit").block();
console.log(`${first.movie} and ${second.movie}`);
