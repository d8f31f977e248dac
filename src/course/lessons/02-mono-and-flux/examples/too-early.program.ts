const cineGo = WebClient.create("http://cinego.test");

function ratings() {
  return cineGo.get().uri("/ratings").retrieve().bodyToFlux(Rating);
}

const titles: string[] = [];
ratings().subscribe((rating) => titles.push(rating.movie));

console.log(`Found ${titles.length} films`);
