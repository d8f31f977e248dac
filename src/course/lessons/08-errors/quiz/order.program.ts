const citycare = WebClient.create("http://citycare.test");

citycare
  .get()
  .uri("/patients/9")
  .retrieve()
  .bodyToMono(String)
  .onErrorMap((error) => new IllegalStateException("lookup", error))
  .onErrorReturn(WebClientResponseException.NotFound, "missing")
  .onErrorReturn("broken")
  .subscribe(
    (text) => console.log(text),
    () => console.log("error"),
  );
