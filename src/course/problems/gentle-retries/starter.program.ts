const citycare = WebClient.create("http://citycare.test");

app.get("/desk/name/{id}", (request) =>
  citycare
    .get()
    .uri("/patients/{id}", request.pathVariable("id"))
    .retrieve()
    .bodyToMono(Patient)
    .retry(10)
    .map((patient) => patient.name),
);
