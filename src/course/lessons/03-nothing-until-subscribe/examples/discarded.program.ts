const cineGo = WebClient.create("http://cinego.test");

function ratings() {
  return cineGo.get().uri("/ratings").retrieve().bodyToFlux(Rating);
}

const onlyTheBest = true;

let films = ratings();
if (onlyTheBest) {
  films.filter((rating) => rating.stars >= 4);
}
films.subscribe((rating) => console.log(rating.movie));
