const http = HttpClient.create().responseTimeout(
  Duration.ofMillis(500),
);
const tiffinbox = WebClient.builder()
  .baseUrl("http://tiffinbox.test")
  .clientConnector(new ReactorClientHttpConnector(http))
  .build();

const tooSlow = () =>
  new ResponseStatusException(HttpStatus.GATEWAY_TIMEOUT);

app.get("/fleet/red", (request) =>
  tiffinbox
    .get()
    .uri("/cars")
    .retrieve()
    .bodyToFlux(Car)
    .take(request.requestParam("among", Number))
    .filter((car) => car.color === "red")
    .count()
    .timeout(Duration.ofSeconds(1))
    .onErrorMap(TimeoutException, tooSlow)
    .map((count) => `${count} red cars`)
    .onErrorMap(
      (error) => error.getCause() instanceof ReadTimeoutException,
      tooSlow,
    ),
);
