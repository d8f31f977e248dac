const ratings = WebClient.create("http://cinego.test/ratings");

ratings
  .get()
  .uri("/{movie}", "monsoon-express")
  .retrieve()
  .bodyToMono(Rating)
  .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(300)))
  .subscribe(
    (rating) => console.log(`Got ${rating.movie}`),
    (error) => console.log(error.getMessage()),
  );
