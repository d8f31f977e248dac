record Film(@Id Long id, String title) {}

interface Films extends R2dbcRepository<Film, Long> {}

@Configuration
class Setup {
    @Bean
    ReactiveRedisTemplate<String, Film> filmCache(
            ReactiveRedisConnectionFactory factory) {
        return new ReactiveRedisTemplate<>(factory,
            RedisSerializationContext
                .<String, Film>newSerializationContext(
                    new StringRedisSerializer())
                .value(new JacksonJsonRedisSerializer<>(Film.class))
                .build());
    }

    @Bean
    CommandLineRunner seed(DatabaseClient db, Films films) {
        return args -> db
            .sql("CREATE TABLE film (id SERIAL PRIMARY KEY, title VARCHAR(50))")
            .then()
            .then(films.save(new Film(null, "Silent Orbit")))
            .block();
    }
}

@RestController
class FilmController {
    private final Films films;
    private final ReactiveValueOperations<String, Film> cache;

    FilmController(Films films, ReactiveRedisTemplate<String, Film> redis) {
        this.films = films;
        this.cache = redis.opsForValue();
    }

    // Redis first. On a miss, ask the database and keep the answer.
    @GetMapping("/films/{id}")
    Mono<Film> film(@PathVariable Long id) {
        String key = "film:" + id;
        Mono<Film> load = films.findById(id)
            .delayUntil(film -> cache.set(key, film, Duration.ofMinutes(5)));
        return cache.get(key).switchIfEmpty(load);
    }
}
