record Film(@Id Long id, String title, int year) {}

interface Films extends R2dbcRepository<Film, Long> {}

@Configuration
class Cinema {
  @Bean
  CommandLineRunner run(Films films) {
    return args -> {
      films.saveAll(List.of(
          new Film(null, "Slow Film", 2019),
          new Film(null, "Silent Orbit", 2025),
          new Film(null, "Monsoon Express", 2023))).blockLast();

      films.findById(1L)
          .doOnNext(film -> films.deleteById(film.id()))
          .block();
      System.out.println("films: " + films.count().block());
    };
  }
}
