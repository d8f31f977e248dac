const ratings = WebClient.create("http://cinego.test/ratings");

const ratingOf = (movie: string) =>
  ratings.get().uri("/{movie}", movie).retrieve().bodyToMono(Rating);

const monsoon = ratingOf("monsoon-express");
const orbit = ratingOf("silent-orbit");
const slow = ratingOf("slow-film");

monsoon.subscribe();
monsoon.subscribe();
orbit.map((rating) => rating.stars);
slow.map((rating) => rating.votes);
