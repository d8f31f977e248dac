const citycare = WebClient.create("http://citycare.test");

const Refusal = record("Refusal", { error: String, path: String });

citycare
  .post()
  .uri("/admissions")
  .bodyValue({ patient: "Meera" })
  .retrieve()
  .onStatus(
    (status) => status.is4xxClientError(),
    (response) =>
      response
        .bodyToMono(Refusal)
        .map((body) => `${body.error} at ${body.path}`)
        .defaultIfEmpty("no details")
        .map((why) => new IllegalArgumentException(why)),
  )
  .bodyToMono(Admission)
  .subscribe(
    (admission) => console.log(admission),
    (error) => console.log(`Refused: ${error.getMessage()}`),
  );
