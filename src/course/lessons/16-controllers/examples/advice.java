@RestController
class DeskController {
  private final WebClient cityCare;

  DeskController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Patient> patientOf(int id) {
    return cityCare.get().uri("/patients/{id}", id)
        .retrieve().bodyToMono(Patient.class);
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  @GetMapping("/patients/{id}")
  Mono<Patient> patient(@PathVariable int id) {
    return patientOf(id);
  }

  @GetMapping("/beds/{ward}")
  Mono<Beds> beds(@PathVariable String ward) {
    return bedsIn(ward).timeout(Duration.ofMillis(500));
  }
}

@RestControllerAdvice
class Errors {
  @ExceptionHandler
  ProblemDetail failed(WebClientException error) {
    return ProblemDetail.forStatus(HttpStatus.BAD_GATEWAY);
  }

  @ExceptionHandler
  ProblemDetail unknown(WebClientResponseException.NotFound error) {
    return ProblemDetail.forStatusAndDetail(
        HttpStatus.NOT_FOUND, "We have no such record");
  }

  @ExceptionHandler
  ProblemDetail slow(TimeoutException error) {
    return ProblemDetail.forStatus(HttpStatus.GATEWAY_TIMEOUT);
  }
}
