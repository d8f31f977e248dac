const citycare = WebClient.create("http://citycare.test");

function canPass(error: Throwable): boolean {
  if (error instanceof WebClientResponseException) {
    const status = error.getStatusCode();
    return status.is5xxServerError() || status.value() === 429;
  }
  return error instanceof WebClientRequestException;
}

const gently = Retry.from((signals) =>
  signals.concatMap((signal) => {
    const done = signal.totalRetries();
    if (done === 3 || !canPass(signal.failure()))
      return Mono.error(signal.failure());
    const pause = 200 * 2 ** done * (0.5 + Math.random());
    return Mono.delay(Duration.ofMillis(Math.round(pause)));
  }),
);

app.get("/desk/name/{id}", (request) =>
  citycare
    .get()
    .uri("/patients/{id}", request.pathVariable("id"))
    .retrieve()
    .bodyToMono(Patient)
    .retryWhen(gently)
    .map((patient) => patient.name),
);
