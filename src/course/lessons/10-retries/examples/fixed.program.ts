const tiffinbox = WebClient.create("http://tiffinbox.test");

const twice = Retry.fixedDelay(2, Duration.ofMillis(200)).doBeforeRetry(
  (signal) => console.log(`Failure ${signal.totalRetries() + 1}`),
);

tiffinbox
  .get()
  .uri("/kitchen/menu")
  .retrieve()
  .bodyToMono(String)
  .retryWhen(twice)
  .subscribe(
    (menu) => console.log(menu),
    (error) => console.log(error.getMessage()),
  );
