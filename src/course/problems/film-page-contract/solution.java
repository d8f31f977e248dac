// The code under test. Leave it as it is.
@RestController
class FilmController {
  private final WebClient cinego;

  FilmController(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test/ratings").build();
  }

  @GetMapping("/films/{movie}")
  Mono<Rating> film(@PathVariable String movie) {
    return cinego.get()
        .uri("/{movie}", movie)
        .retrieve()
        .bodyToMono(Rating.class)
        .onErrorMap(WebClientResponseException.NotFound.class,
            e -> new ResponseStatusException(HttpStatus.NOT_FOUND));
  }
}

@SpringBootTest
@AutoConfigureWebTestClient
class FilmsTest {
  @Autowired
  WebTestClient client;

  @BeforeEach
  void beImpatient() {
    client = client.mutate()
        .responseTimeout(Duration.ofMillis(500))
        .build();
  }

  @Test
  void showsAFilm() {
    client.get().uri("/films/silent-orbit")
        .exchange()
        .expectStatus().isOk()
        .expectBody()
        .jsonPath("$.movie").isEqualTo("The Silent Orbit")
        .jsonPath("$.stars").isEqualTo(3.9);
  }

  @Test
  void anUnknownFilmIsNotFound() {
    client.get().uri("/films/ghost")
        .exchange()
        .expectStatus().isNotFound();
  }
}
