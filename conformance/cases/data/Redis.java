import java.time.Duration;
import org.reactivestreams.Publisher;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.data.redis.connection.ReactiveRedisConnectionFactory;
import org.springframework.data.redis.core.ReactiveRedisTemplate;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.serializer.JacksonJsonRedisSerializer;
import org.springframework.data.redis.serializer.RedisSerializationContext;
import org.springframework.data.redis.serializer.StringRedisSerializer;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class Redis {
    record Film(String title, double stars) {}

    @Bean
    ReactiveRedisTemplate<String, Film> films(ReactiveRedisConnectionFactory factory) {
        return new ReactiveRedisTemplate<>(factory, RedisSerializationContext.<String, Film>newSerializationContext(new StringRedisSerializer())
                .value(new JacksonJsonRedisSerializer<>(Film.class))
                .build());
    }

    public static void main(String[] args) throws InterruptedException {
        var context = SpringApplication.run(Redis.class);
        ReactiveStringRedisTemplate redis = context.getBean(ReactiveStringRedisTemplate.class);
        var films = (ReactiveRedisTemplate<String, Film>) context.getBean("films");
        var values = redis.opsForValue();

        values.set("a", "never subscribed");
        show("miss", values.get("a"));
        show("set", values.set("a", "one"));
        show("hit", values.get("a"));
        show("no expiry", redis.getExpire("a"));
        show("expiry of no key", redis.getExpire("b"));
        show("setIfAbsent", values.setIfAbsent("a", "two"));
        show("setIfAbsent", values.setIfAbsent("b", "two", Duration.ofSeconds(1)));
        show("expire", redis.expire("a", Duration.ofSeconds(1)));
        show("expire of no key", redis.expire("c", Duration.ofSeconds(1)));
        show("set clears the expiry", values.set("a", "three"));
        show("increment", values.increment("n"));
        show("increment", values.increment("n", 5));
        show("increment of text", values.increment("a"));
        show("expire", redis.expire("n", Duration.ofSeconds(1)));
        show("increment keeps the expiry", values.decrement("n"));
        Thread.sleep(1200);
        show("kept", values.get("a"));
        show("expired", values.get("b"));
        show("expired", redis.hasKey("n"));
        show("object", films.opsForValue().set("film", new Film("Silent Orbit", 4.0), Duration.ofMinutes(1)));
        show("object", films.opsForValue().get("film"));
        show("as text", values.get("film"));
        show("getAndDelete", values.getAndDelete("film"));
        show("delete", redis.delete("a", "b"));
        show("delete", values.delete("a"));
        show("thread", values.get("a").defaultIfEmpty("").map(value -> Thread.currentThread().getName().startsWith("lettuce-")));
        context.close();
    }

    static void show(String label, Publisher<?> result) {
        System.out.println(label + ": " + Flux.from(result).map(value -> "" + value)
                .onErrorResume(error -> Mono.just(error.getClass().getSimpleName()))
                .collectList()
                .block());
    }
}
