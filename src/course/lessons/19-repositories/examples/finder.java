record Film(@Id Long id, String title, int year) {}

interface Films extends R2dbcRepository<Film, Long> {
  Flux<Film> findByYearGreaterThanOrderByYear(int year);
}

@Configuration
class Cinema {
  @Bean
  CommandLineRunner run(Films films) {
    return args -> {
      films.saveAll(List.of(
          new Film(null, "Slow Film", 2019),
          new Film(null, "Silent Orbit", 2025),
          new Film(null, "Monsoon Express", 2023))).blockLast();

      films.findByYearGreaterThanOrderByYear(2020)
          .subscribe(film -> System.out.println(film.title()));
    };
  }
}
