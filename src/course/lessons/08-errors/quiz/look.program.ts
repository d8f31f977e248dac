const citycare = WebClient.create("http://citycare.test");

app.get("/desk/name/{id}", (request) =>
  citycare
    .get()
    .uri("/patients/{id}", request.pathVariable("id"))
    .retrieve()
    .bodyToMono(Patient)
    .map((patient) => patient.name)
    .doOnError(() => console.log("Lookup failed"))
    .defaultIfEmpty("Please register"),
);
