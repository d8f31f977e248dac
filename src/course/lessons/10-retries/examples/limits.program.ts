const tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox
  .get()
  .uri("/kitchen/eta")
  .retrieve()
  .bodyToMono(Number)
  .timeout(Duration.ofMillis(300))
  .retry(5)
  .timeout(Duration.ofSeconds(1))
  .subscribe(
    (minutes) => console.log(`${minutes} minutes`),
    (error) => console.log(error.getMessage()),
  );
