const citycare = WebClient.create("http://citycare.test");

citycare
  .get()
  .uri("/patients/{id}", 9)
  .retrieve()
  .bodyToMono(Patient)
  .map((patient) => `Welcome back, ${patient.name}`)
  .doOnError((error) => console.log(`Log: ${error.getMessage()}`))
  .onErrorReturn(WebClientResponseException.NotFound, "Please register")
  .subscribe(
    (text) => console.log(text),
    () => console.log("The records are down"),
  );
