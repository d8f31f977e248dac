const citycare = WebClient.create("http://citycare.test");

citycare
  .get()
  .uri("/patients/1")
  .retrieve()
  .onStatus(
    (status) => status.is5xxServerError(),
    () => Mono.error(new IllegalStateException("down")),
  )
  .bodyToMono(String)
  .onErrorReturn(IllegalStateException, "status")
  .onErrorReturn(WebClientResponseException, "response")
  .onErrorReturn(WebClientRequestException, "request")
  .subscribe((text) => console.log(text));
