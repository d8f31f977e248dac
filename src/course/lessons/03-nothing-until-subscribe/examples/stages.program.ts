const cineGo = WebClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);
}

const rating = ratingOf("monsoon-express")
  .doOnSubscribe(() => console.log("subscribed"))
  .doOnNext(() => console.log("value arrived"));
console.log("assembled");

await Thread.sleep(500);
console.log("half a second later");
rating.subscribe();
