const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

app.get("/name/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return patientOf(id)
    .timeout(Duration.ofMillis(500))
    .map((patient) => patient.name);
});

app.get("/free/{ward}", (request) => {
  const ward = request.pathVariable("ward");
  return bedsIn(ward)
    .timeout(Duration.ofMillis(500))
    .map((beds) => `${beds.free} free`);
});

app.exceptionHandler(WebClientResponseException.NotFound, () =>
  ProblemDetail.forStatusAndDetail(
    HttpStatus.NOT_FOUND,
    "No such record",
  ),
);

app.exceptionHandler(WebClientException, () =>
  ProblemDetail.forStatusAndDetail(
    HttpStatus.BAD_GATEWAY,
    "Records are down",
  ),
);

app.exceptionHandler(TimeoutException, () =>
  ProblemDetail.forStatusAndDetail(
    HttpStatus.GATEWAY_TIMEOUT,
    "Records are slow",
  ),
);
