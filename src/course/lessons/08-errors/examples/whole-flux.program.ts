const citycare = WebClient.create("http://citycare.test");

const nameOf = (id: number) =>
  citycare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient)
    .map((patient) => patient.name);

Flux.just(1, 9, 3)
  .concatMap((id) => nameOf(id))
  .onErrorReturn("Unknown")
  .subscribe((name) => console.log(name));
