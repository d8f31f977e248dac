const cityCare = WebClient.create("http://citycare.test");

function admit(patient: string, ward: string) {
  return cityCare
    .post()
    .uri("/admissions")
    .bodyValue({ patient, ward })
    .retrieve()
    .bodyToMono(Admission);
}

app.post("/admit", () => admit("a stranger", "icu"));

app.filter((exchange, chain) => {
  exchange.getResponse().setStatusCode(HttpStatus.UNAUTHORIZED);
  return chain.filter(exchange);
});
