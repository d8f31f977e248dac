package com.example.cinema.model;

import lombok.Data;

@Data
public class Stars {
    private String movie;
    private double stars;
}

package com.example.cinema.service;

import com.example.cinema.model.Stars;
import lombok.extern.slf4j.Slf4j;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

/** Asks CineGo. */
@Slf4j
@Service
public class RatingService {
    private final WebClient client;

    public RatingService(WebClient.Builder builder, @Value("${ratings.url}") String url) {
        client = builder.baseUrl(url).build();
    }

    public Mono<Stars> of(String movie) {
        log.info("Asking for {}", movie);
        return client.get().uri("/{movie}", movie).retrieve().bodyToMono(Stars.class);
    }
}

package com.example.cinema;

import com.example.cinema.model.*;
import com.example.cinema.service.RatingService;

@RestController
@RequiredArgsConstructor
class RatingController {
    private final RatingService ratings;

    @GetMapping("/stars/{movie}")
    Mono<Stars> stars(@PathVariable String movie) {
        return ratings.of(movie);
    }
}

@SpringBootApplication
public class CinemaApplication {
    public static void main(String[] args) {
        SpringApplication.run(CinemaApplication.class, args);
    }
}
