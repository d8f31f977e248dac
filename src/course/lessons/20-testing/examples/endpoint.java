@RestController
class BedController {
  @GetMapping("/beds/{ward}")
  Mono<Beds> beds(@PathVariable String ward) {
    return Mono.just(new Beds(ward, 2));
  }
}

@SpringBootTest
@AutoConfigureWebTestClient
class BedsTest {
  @Autowired
  WebTestClient client;

  @Test
  void answersWithJson() {
    client.get().uri("/beds/icu")
        .exchange()
        .expectStatus().isOk()
        .expectBody().jsonPath("$.free").isEqualTo(2);
  }
}
