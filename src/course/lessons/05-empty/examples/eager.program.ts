const cineGo = WebClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);
}

function fetchTitle(movie: string) {
  console.log("Cache miss");
  return ratingOf(movie).map((rating) => rating.movie);
}

const cached = Mono.just("The Silent Orbit");
cached.switchIfEmpty(fetchTitle("silent-orbit")).subscribe(console.log);
