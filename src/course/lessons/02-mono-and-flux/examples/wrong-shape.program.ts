const cineGo = WebClient.create("http://cinego.test");

cineGo
  .get()
  .uri("/ratings")
  .retrieve()
  .bodyToMono(Rating)
  .subscribe(
    (rating) => console.log(rating.movie),
    (error) => console.log(error.name),
  );
