const ratings = WebClient.create("http://cinego.test/ratings");

const ratingOf = (movie: string) =>
  ratings.get().uri("/{movie}", movie).retrieve().bodyToMono(Rating);

// silent-orbit takes 200 ms, and monsoon-express 120 ms.
ratingOf("silent-orbit").subscribe(() => console.log("orbit"));
ratingOf("monsoon-express").subscribe(() => console.log("monsoon"));
console.log("done");
