const cityCare = WebClient.create("http://citycare.test");

function insuranceOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}/insurance", id)
    .retrieve()
    .bodyToMono(Insurance);
}

function audit(action: string, patient: string) {
  return cityCare
    .post()
    .uri("/audit")
    .bodyValue({ action, patient })
    .retrieve()
    .bodyToMono(Void);
}

insuranceOf(1)
  .flatMap((cover) => audit("claimed", cover.policy))
  .switchIfEmpty(Mono.error(new IllegalStateException("Not insured")))
  .thenReturn("Claim made")
  .subscribe(console.log, (error) => console.log(error.getMessage()));
