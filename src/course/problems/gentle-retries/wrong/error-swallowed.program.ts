// Fails with: reach the caller
const citycare = WebClient.create("http://citycare.test");

function canPass(error: Throwable): boolean {
  if (error instanceof WebClientResponseException) {
    const status = error.getStatusCode();
    return status.is5xxServerError() || status.value() === 429;
  }
  return error instanceof WebClientRequestException;
}

const gently = Retry.backoff(3, Duration.ofMillis(200)).filter(canPass);

app.get("/desk/name/{id}", (request) =>
  citycare
    .get()
    .uri("/patients/{id}", request.pathVariable("id"))
    .retrieve()
    .bodyToMono(Patient)
    .retryWhen(gently)
    .map((patient) => patient.name)
    .onErrorReturn(""),
);
