const citycare = WebClient.create("http://citycare.test");

citycare
  .get()
  .uri("/patients/9")
  .exchangeToMono((response) => response.bodyToMono(String))
  .map(() => "found")
  .defaultIfEmpty("empty")
  .onErrorReturn("error")
  .subscribe((text) => console.log(text));
