import java.util.List;
import org.reactivestreams.Publisher;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.data.annotation.Id;
import org.springframework.data.domain.PageRequest;
import org.springframework.data.domain.Pageable;
import org.springframework.data.domain.Sort;
import org.springframework.data.r2dbc.repository.Query;
import org.springframework.data.r2dbc.repository.R2dbcRepository;
import org.springframework.data.r2dbc.repository.config.EnableR2dbcRepositories;
import org.springframework.r2dbc.core.DatabaseClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
@EnableR2dbcRepositories(considerNestedRepositories = true)
public class Repository {
    record Film(@Id Long id, String title, String genre, int releaseYear, double stars) {}

    interface Films extends R2dbcRepository<Film, Long> {
        Mono<Film> findByTitle(String title);
        Mono<Film> findOneByGenre(String genre);
        Flux<Film> findByGenre(String genre);
        Flux<Film> findByGenreAndStarsGreaterThanOrReleaseYear(String genre, double stars, int year);
        Flux<Film> findByTitleContainingIgnoreCase(String part);
        Flux<Film> findByTitleLike(String pattern);
        Flux<Film> findByReleaseYearBetweenOrderByStarsDesc(int from, int to);
        Flux<Film> findByGenreIn(List<String> genres);
        Flux<Film> findByGenreNot(String genre);
        Flux<Film> findByGenreIsNull();
        Flux<Film> findTop2ByOrderByStarsDesc();
        Mono<Film> findFirstByGenreOrderByTitle(String genre);
        Flux<Film> findAllBy(Pageable page);
        Mono<Long> countByGenre(String genre);
        Mono<Boolean> existsByTitle(String title);
        Mono<Long> deleteByGenre(String genre);

        @Query("SELECT * FROM film WHERE release_year >= :year AND genre = 'drama' ORDER BY stars DESC LIMIT 1")
        Flux<Film> bestDramaSince(int year);
    }

    public static void main(String[] args) {
        var context = SpringApplication.run(Repository.class);
        context.getBean(DatabaseClient.class).sql("""
                CREATE TABLE film (id BIGINT AUTO_INCREMENT PRIMARY KEY, title VARCHAR(50) NOT NULL UNIQUE,
                  genre VARCHAR(20), release_year INT, stars DOUBLE PRECISION)""").then().block();
        Films films = context.getBean(Films.class);

        films.save(new Film(null, "Never subscribed", "drama", 2020, 1.0));
        show("count", films.count());
        show("save", films.save(new Film(null, "Silent Orbit", "drama", 2024, 4.5)));
        show("saveAll", films.saveAll(List.of(new Film(null, "Ghost Light", "drama", 2019, 3.0),
                new Film(null, "Paper Moon", "comedy", 2021, 4.0), new Film(null, "Untold", null, 2022, 2.5))));
        show("update", films.save(new Film(2L, "Ghost Light", "drama", 2019, 3.5)));
        show("update of no row", films.save(new Film(99L, "Nowhere", "drama", 2019, 3.5)));
        show("duplicate", films.save(new Film(null, "Paper Moon", "drama", 2000, 1.0)));
        show("null title", films.save(new Film(null, null, "drama", 2000, 1.0)));
        show("saveAll with a duplicate", films.saveAll(List.of(new Film(null, "New", "drama", 2000, 1.0),
                new Film(null, "Untold", "drama", 2000, 1.0))).map(Film::title));
        show("count", films.count());
        show("findById", films.findById(2L));
        show("missing", films.findById(99L));
        show("existsById", films.existsById(99L));
        titles("findAllById", films.findAllById(List.of(1L, 3L, 99L)));
        titles("sorted", films.findAll(Sort.by("stars").descending()));
        titles("page", films.findAllBy(PageRequest.of(1, 2, Sort.by(Sort.Direction.ASC, "title"))));
        titles("one", films.findByTitle("Untold"));
        titles("one of two", films.findOneByGenre("drama"));
        titles("null argument", films.findByGenre(null));
        titles("and, or", films.findByGenreAndStarsGreaterThanOrReleaseYear("drama", 4.0, 2022));
        titles("containing", films.findByTitleContainingIgnoreCase("OR"));
        titles("like", films.findByTitleLike("_a%n"));
        titles("between", films.findByReleaseYearBetweenOrderByStarsDesc(2019, 2022));
        titles("in", films.findByGenreIn(List.of("comedy", "horror")));
        titles("not", films.findByGenreNot("drama"));
        titles("is null", films.findByGenreIsNull());
        titles("top", films.findTop2ByOrderByStarsDesc());
        titles("first", films.findFirstByGenreOrderByTitle("drama"));
        titles("query", films.bestDramaSince(2019));
        show("countBy", films.countByGenre("drama"));
        show("existsBy", films.existsByTitle("Untold"));
        show("deleteBy", films.deleteByGenre("drama"));
        show("deleteById", films.deleteById(3L));
        show("delete of no row", films.deleteById(99L));
        show("left", films.findAll());
        show("next id", films.save(new Film(null, "Last", "drama", 2025, 5.0)));
        try {
            films.findById((Long) null);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        context.close();
    }

    static void titles(String label, Publisher<Film> result) {
        show(label, Flux.from(result).map(Film::title));
    }

    static void show(String label, Publisher<?> result) {
        System.out.println(label + ": " + Flux.from(result).map(value -> "" + value)
                .onErrorResume(error -> Mono.just(error.getClass().getSimpleName()))
                .collectList()
                .block());
    }
}
