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
    };
  }
}

@RestController
class FilmController {
  private final Films films;
  private final ReactiveValueOperations<String, String> cache;

  FilmController(Films films, ReactiveStringRedisTemplate redis) {
    this.films = films;
    this.cache = redis.opsForValue();
  }

  @GetMapping("/titles/{id}")
  Mono<String> title(@PathVariable long id) {
    String key = "title:" + id;
    Mono<String> load = films.findById(id)
        .map(Film::title)
        .delayUntil(title -> cache.set(key, title, Duration.ofMinutes(5)));
    return cache.get(key).switchIfEmpty(load);
  }
}
