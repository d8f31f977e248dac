@RestController
class Greeter {
    @GetMapping("/greeting/{name}")
    Mono<String> greeting(@PathVariable String name) {
        return Mono.just("Hello, " + name);
    }
}

@SpringBootTest
@AutoConfigureWebTestClient
class CinemaTest {
    final Duration hour = Duration.ofHours(1);

    @Autowired
    WebTestClient client;

    @Test
    void remindsEachHour() {
        StepVerifier.withVirtualTime(() -> Flux.interval(hour).take(2))
            .expectSubscription()
            .expectNoEvent(hour)
            .expectNext(0L)
            .thenAwait(hour)
            .expectNext(1L)
            .verifyComplete();
    }

    @Test
    void greetsByName() {
        client.get().uri("/greeting/Asha")
            .exchange()
            .expectStatus().isOk()
            .expectBody(String.class).isEqualTo("Hello, Asha");
    }

    // This one fails. Read why, and mend it.
    @Test
    void countsFromOne() {
        StepVerifier.create(Flux.range(1, 3))
            .expectNext(1, 2)
            .verifyComplete();
    }
}
