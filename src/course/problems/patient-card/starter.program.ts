const Patients = HttpExchange("/patients/{id}", {
  find: GetExchange("", Patient, PathVariable("id")),
  insurance: GetExchange("/insurance", Insurance, PathVariable("id")),
});

const client = RestClient.create("http://citycare.test");
const patients = HttpServiceProxyFactory.builderFor(
  RestClientAdapter.create(client),
)
  .build()
  .createClient(Patients);

async function payerOf(id: number) {
  try {
    const insurance = await patients.insurance(id);
    return insurance === null ? "not insured" : insurance.provider;
  } catch (error) {
    const isOutage =
      error instanceof ResourceAccessException ||
      error instanceof HttpServerErrorException;
    if (!isOutage) throw error;
    return "ask the office";
  }
}

app.get("/card/{id}", async (request) => {
  const id = request.pathVariable("id", Number);
  try {
    const patient = await patients.find(id);
    return `${patient.name}: ${await payerOf(id)}`;
  } catch (error) {
    if (!(error instanceof HttpClientErrorException.NotFound))
      throw error;
    throw new ResponseStatusException(HttpStatus.NOT_FOUND);
  }
});
