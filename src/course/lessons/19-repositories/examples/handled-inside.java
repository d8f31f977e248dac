record Seat(@Id Long id, String code) {}

interface Seats extends R2dbcRepository<Seat, Long> {}

@Service
class BoxOffice {
  private final Seats seats;

  BoxOffice(Seats seats) {
    this.seats = seats;
  }

  @Transactional
  public Mono<Void> book(List<String> codes) {
    return Flux.fromIterable(codes)
        .concatMap(code -> seats.save(new Seat(null, code)))
        .then()
        .onErrorComplete();
  }
}

@Configuration
class Cinema {
  @Bean
  CommandLineRunner run(DatabaseClient db, Seats seats, BoxOffice office) {
    return args -> {
      db.sql("CREATE TABLE seat (id SERIAL PRIMARY KEY, code VARCHAR(4) UNIQUE)")
          .then()
          .block();
      seats.save(new Seat(null, "A2")).block();
      office.book(List.of("A1", "A2")).onErrorComplete().block();
      System.out.println("taken: " + seats.count().block());
    };
  }
}
