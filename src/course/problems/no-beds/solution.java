@RestController
class DeskController {
  private final WebClient citycare;

  DeskController(WebClient.Builder builder) {
    citycare = builder.baseUrl("http://citycare.test").build();
  }

  @GetMapping("/desk/beds/{ward}")
  Mono<String> beds(@PathVariable String ward) {
    return citycare.get()
        .uri("/wards/{ward}/beds", ward)
        .retrieve()
        .onStatus(HttpStatusCode::isError, response ->
            response.bodyToMono(String.class)
                .defaultIfEmpty("No details")
                .map(body -> new ResponseStatusException(HttpStatus.BAD_GATEWAY, body)))
        .bodyToMono(Beds.class)
        .filter(beds -> beds.free() > 0)
        .map(beds -> beds.free() + " free")
        .defaultIfEmpty("No beds");
  }
}
