const cineGo = WebClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);
}

const rating = ratingOf("monsoon-express");
const title = rating.map((rating) => rating.movie);
const votes = rating.map((rating) => rating.votes);

Mono.zip(title, votes).subscribe();
