const tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox
  .get()
  .uri("/kitchen/menu")
  .retrieve()
  .bodyToMono(String)
  .retryWhen(Retry.max(1))
  .onErrorReturn(
    WebClientResponseException.ServiceUnavailable,
    "The kitchen is busy",
  )
  .subscribe(
    (menu) => console.log(menu),
    (error) => console.log(error.getMessage()),
  );
