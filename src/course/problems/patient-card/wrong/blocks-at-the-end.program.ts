// Fails with: No thread waits
const Patients = HttpExchange("/patients/{id}", {
  find: GetExchange("", monoOf(Patient), PathVariable("id")),
  insurance: GetExchange(
    "/insurance",
    monoOf(Insurance),
    PathVariable("id"),
  ),
});

const client = WebClient.builder()
  .baseUrl("http://citycare.test")
  .build();
const patients = HttpServiceProxyFactory.builderFor(
  WebClientAdapter.create(client),
)
  .build()
  .createClient(Patients);

function isOutage(error: Throwable) {
  return (
    error instanceof WebClientRequestException ||
    (error instanceof WebClientResponseException &&
      error.getStatusCode().is5xxServerError())
  );
}

function payerOf(id: number) {
  return patients
    .insurance(id)
    .map((insurance) => insurance.provider)
    .defaultIfEmpty("not insured")
    .onErrorReturn(isOutage, "ask the office");
}

app.get("/card/{id}", async (request) => {
  const id = request.pathVariable("id", Number);
  return await Mono.zip(patients.find(id), payerOf(id))
    .map((pair) => `${pair.getT1().name}: ${pair.getT2()}`)
    .onErrorMap(
      WebClientResponseException.NotFound,
      () => new ResponseStatusException(HttpStatus.NOT_FOUND),
    )
    .block();
});
