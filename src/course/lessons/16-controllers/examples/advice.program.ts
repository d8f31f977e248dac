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

app.get("/patients/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return patientOf(id);
});

app.get("/beds/{ward}", (request) => {
  const ward = request.pathVariable("ward");
  return bedsIn(ward).timeout(Duration.ofMillis(500));
});

app.exceptionHandler(WebClientException, () =>
  ProblemDetail.forStatus(HttpStatus.BAD_GATEWAY),
);

app.exceptionHandler(WebClientResponseException.NotFound, () =>
  ProblemDetail.forStatusAndDetail(
    HttpStatus.NOT_FOUND,
    "We have no such record",
  ),
);

app.exceptionHandler(TimeoutException, () =>
  ProblemDetail.forStatus(HttpStatus.GATEWAY_TIMEOUT),
);
