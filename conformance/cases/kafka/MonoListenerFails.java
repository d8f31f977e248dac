import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.KafkaListenerEndpointRegistry;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.util.backoff.FixedBackOff;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class MonoListenerFails {
    static final CountDownLatch done = new CountDownLatch(1);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(MonoListenerFails.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("dal", "bad", "rice")) template.send("orders", "asha", dish);
        template.flush();
        context.getBean(KafkaListenerEndpointRegistry.class).getListenerContainer("kitchen").start();
        done.await();
        Thread.sleep(1500);
        Thread.sleep(12000);
        context.close();
    }

    @Bean
    DefaultErrorHandler errorHandler() {
        return new DefaultErrorHandler((record, error) -> {
            System.out.println("gave up on " + record.value() + ": " + error.getCause().getClass().getName());
            done.countDown();
        }, new FixedBackOff(100, 2));
    }

    @KafkaListener(id = "kitchen", topics = "orders", autoStartup = "false")
    Mono<Void> cook(String dish) {
        System.out.println("cook " + dish);
        return Mono.delay(Duration.ofMillis(dish.equals("bad") ? 600 : 100))
                .then(dish.equals("bad") ? Mono.error(new IllegalStateException("burnt")) : Mono.empty());
    }
}
