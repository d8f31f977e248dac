var citycare = WebClient.create("http://citycare.test");

record Refusal(String error, String path) {}

citycare.post()
    .uri("/admissions")
    .bodyValue(Map.of("patient", "Meera"))
    .retrieve()
    .onStatus(HttpStatusCode::is4xxClientError, response ->
        response.bodyToMono(Refusal.class)
            .map(body -> body.error() + " at " + body.path())
            .defaultIfEmpty("no details")
            .map(why -> new IllegalArgumentException(why)))
    .bodyToMono(Admission.class)
    .subscribe(
        admission -> System.out.println(admission),
        error -> System.out.println("Refused: " + error.getMessage()));
