const citycare = WebClient.create("http://citycare.test");

app.get("/desk/name/{id}", (request) => {
  try {
    return citycare
      .get()
      .uri("/patients/{id}", request.pathVariable("id"))
      .retrieve()
      .bodyToMono(Patient)
      .map((patient) => patient.name);
  } catch {
    return Mono.just("Please register");
  }
});
