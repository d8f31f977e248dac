const tiffinbox = WebClient.create("http://tiffinbox.test");

const ask = (path: string) =>
  tiffinbox
    .get()
    .uri(path)
    .retrieve()
    .bodyToMono(String)
    .timeout(Duration.ofMillis(400));

ask("/users/1")
  .then(ask("/users/1/orders"))
  .thenReturn("both")
  .onErrorReturn("late")
  .elapsed()
  .subscribe((timed) =>
    console.log(`${timed.getT2()} at ${timed.getT1()} ms`),
  );
