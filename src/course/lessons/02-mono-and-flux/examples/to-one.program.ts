const cineGo = WebClient.create("http://cinego.test");

function ratings() {
  return cineGo.get().uri("/ratings").retrieve().bodyToFlux(Rating);
}

const total = ratings()
  .map((rating) => rating.votes)
  .filter((votes) => votes > 100)
  .reduce(0, (sum, votes) => sum + votes);

total.subscribe((sum) => console.log(`${sum} votes`));
