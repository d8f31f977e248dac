@RestController
class DeskController {
  private final WebClient cityCare;

  DeskController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Admission> admit(String patient, String ward) {
    return cityCare.post().uri("/admissions")
        .bodyValue(new AdmissionRequest(patient, ward))
        .retrieve().bodyToMono(Admission.class);
  }

  @PostMapping("/admit")
  Mono<Admission> admitStranger() {
    return admit("a stranger", "icu");
  }
}

@Component
class Guard implements WebFilter {
  @Override
  public Mono<Void> filter(
      ServerWebExchange exchange, WebFilterChain chain) {
    exchange.getResponse().setStatusCode(HttpStatus.UNAUTHORIZED);
    return chain.filter(exchange);
  }
}
