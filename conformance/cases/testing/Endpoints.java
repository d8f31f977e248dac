import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.webtestclient.autoconfigure.AutoConfigureWebTestClient;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Service;
import org.springframework.test.context.bean.override.mockito.MockitoBean;
import org.springframework.test.web.reactive.server.WebTestClient;
import org.springframework.web.bind.annotation.*;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.test.StepVerifier;

record Film(String title, double stars, List<String> tags) {}

@SpringBootApplication(scanBasePackages = "none")
class Cinema {

    @Service
    static class Catalogue {

        Mono<Film> find(String title) {
            return Mono.error(new IllegalStateException("the real one"));
        }

        int size() {
            return 7;
        }

        List<String> genres() {
            return List.of("drama");
        }
    }

    @RestController
    static class Films {

        @Autowired
        Catalogue catalogue;

        @GetMapping("/films/{title}")
        Mono<Film> one(@PathVariable String title) {
            return catalogue.find(title);
        }

        @GetMapping("/films")
        Flux<Film> all() {
            return Flux.just(new Film("a", 4, List.of("new")), new Film("b", 3.5, List.of()));
        }

        @PostMapping("/films")
        @ResponseStatus(HttpStatus.CREATED)
        Film add(@RequestBody Film film) {
            return film;
        }

        @GetMapping("/ticks")
        Flux<Long> ticks() {
            return Flux.range(0, 1000)
                .map(n -> (long) n)
                .delayElements(Duration.ofMillis(50));
        }

        @GetMapping("/slow")
        Mono<String> slow() {
            return Mono.just("late").delayElement(Duration.ofSeconds(2));
        }
    }
}

@SpringBootTest(classes = Cinema.class, webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
@AutoConfigureWebTestClient
class Endpoints {

    static final Film ORBIT = new Film("orbit", 4.5, List.of());

    @Autowired
    WebTestClient client;

    @MockitoBean
    Cinema.Catalogue catalogue;

    WebTestClient.ResponseSpec films() {
        return client.get().uri("/films").exchange();
    }

    @Test
    void stubbed() {
        when(catalogue.find("orbit")).thenReturn(Mono.just(ORBIT));
        client
            .get()
            .uri("/films/{title}", "orbit")
            .exchange()
            .expectStatus()
            .isOk()
            .expectHeader()
            .contentType(MediaType.APPLICATION_JSON)
            .expectBody(Film.class)
            .isEqualTo(ORBIT);
        verify(catalogue).find("orbit");
        verify(catalogue, never()).find("ghost");
    }

    @Test
    void inTurn() {
        when(catalogue.find(anyString()))
            .thenReturn(Mono.empty())
            .thenThrow(new IllegalStateException());
        client.get().uri("/films/a").exchange().expectStatus().isOk().expectBody().isEmpty();
        client.get().uri("/films/b").exchange().expectStatus().is5xxServerError();
        verify(catalogue, times(2)).find(anyString());
        assertThatThrownBy(() -> verify(catalogue).size())
            .isInstanceOf(AssertionError.class)
            .hasMessageContaining("Wanted but not invoked");
    }

    @Test
    void unstubbed() {
        assertThat(catalogue.find("orbit")).isNull();
        assertThat(catalogue.size()).isZero();
        assertThat(catalogue.genres()).isEmpty();
    }

    @Test
    void posted() {
        client
            .post()
            .uri("/films")
            .bodyValue(ORBIT)
            .exchange()
            .expectStatus()
            .isCreated()
            .expectBody(Film.class)
            .value(film -> assertThat(film.stars()).isEqualTo(4.5));
    }

    @Test
    void paths() {
        films()
            .expectBody()
            .jsonPath("$[0].title")
            .isEqualTo("a")
            .jsonPath("$[1].stars")
            .isEqualTo(3.5)
            .jsonPath("$.length()")
            .isEqualTo(2)
            .jsonPath("$[0].tags")
            .isArray()
            .jsonPath("$[1].tags")
            .isEmpty()
            .jsonPath("$[0].year")
            .doesNotExist();
    }

    @Test
    void lenientJson() {
        films().expectBody().json("[{\"title\":\"b\"},{\"title\":\"a\"}]");
    }

    @Test
    void stream() {
        Flux<Long> ticks = client
            .get()
            .uri("/ticks")
            .accept(MediaType.TEXT_EVENT_STREAM)
            .exchange()
            .expectStatus()
            .isOk()
            .returnResult(Long.class)
            .getResponseBody();
        StepVerifier.create(ticks).expectNext(0L, 1L).thenCancel().verify();
    }

    @Test
    void wrongStatus() {
        client.get().uri("/nowhere").exchange().expectStatus().isOk();
    }

    @Test
    void wrongNumber() {
        films().expectStatus().isEqualTo(404);
    }

    @Test
    void wrongRange() {
        films().expectStatus().is4xxClientError();
    }

    @Test
    void wrongType() {
        films().expectHeader().contentType(MediaType.TEXT_PLAIN);
    }

    @Test
    void wrongHeader() {
        films().expectHeader().valueEquals("Content-Type", "text/plain");
    }

    @Test
    void missingHeader() {
        films().expectHeader().exists("ETag");
    }

    @Test
    void wrongSize() {
        films().expectBodyList(Film.class).hasSize(3);
    }

    @Test
    void wrongElement() {
        films().expectBodyList(Film.class).contains(ORBIT);
    }

    @Test
    void wrongBody() {
        client
            .post()
            .uri("/films")
            .bodyValue(ORBIT)
            .exchange()
            .expectBody(Film.class)
            .isEqualTo(new Film("x", 1, List.of()));
    }

    @Test
    void notEmpty() {
        films().expectBody().isEmpty();
    }

    @Test
    void wrongPath() {
        films().expectBody().jsonPath("$[0].title").isEqualTo("b");
    }

    @Test
    void noSuchPath() {
        films().expectBody().jsonPath("$[0].year").isEqualTo(2024);
    }

    @Test
    void tooSlow() {
        client
            .mutate()
            .responseTimeout(Duration.ofMillis(200))
            .build()
            .get()
            .uri("/slow")
            .exchange();
    }
}
