// Fails with: They are E1, E2, E3
record Seat(@Id Long id, String code) {}

interface Seats extends R2dbcRepository<Seat, Long> {}

@Service
class BoxOffice {
  private final Seats seats;

  BoxOffice(Seats seats) {
    this.seats = seats;
  }

  @Transactional
  public Mono<ResponseEntity<String>> book(List<String> codes) {
    return seats.findAll()
        .any(seat -> codes.contains(seat.code()))
        .flatMap(isTaken -> isTaken
            ? Mono.just(ResponseEntity.status(409).body("taken"))
            : save(codes));
  }

  private Mono<ResponseEntity<String>> save(List<String> codes) {
    return Flux.fromIterable(codes)
        .concatMap(code -> seats.save(new Seat(null, code)))
        .then(Mono.just(ResponseEntity.ok("booked")))
        .onErrorReturn(DuplicateKeyException.class,
            ResponseEntity.status(409).body("taken"));
  }
}

@RestController
class SeatController {
  private final BoxOffice office;

  SeatController(BoxOffice office) {
    this.office = office;
  }

  @PostMapping("/seats/{codes}")
  Mono<ResponseEntity<String>> book(@PathVariable String codes) {
    return office.book(List.of(codes.split("-")));
  }
}

@Configuration
class Cinema {
  @Bean
  CommandLineRunner run(DatabaseClient db) {
    return args -> {
      db.sql("CREATE TABLE seat (id SERIAL PRIMARY KEY, code VARCHAR(4) UNIQUE)")
          .then()
          .block();
    };
  }
}
