const tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox
  .get()
  .uri("/kitchen/eta")
  .retrieve()
  .bodyToMono(Number)
  .retry(2)
  .timeout(Duration.ofMillis(300))
  .subscribe(
    (minutes) => console.log(`${minutes} minutes`),
    () => console.log("No answer"),
  );
