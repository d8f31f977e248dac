import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.KafkaListenerEndpointRegistry;
import org.springframework.kafka.core.KafkaTemplate;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
public class MonoListener {
    static final CountDownLatch done = new CountDownLatch(2);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(MonoListener.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("slow", "fast")) template.send("orders", "asha", dish);
        template.flush();
        context.getBean(KafkaListenerEndpointRegistry.class).getListenerContainer("kitchen").start();
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @KafkaListener(id = "kitchen", topics = "orders", autoStartup = "false")
    Mono<Void> cook(String dish) {
        return Mono.delay(Duration.ofMillis(dish.equals("slow") ? 1500 : 100)).doOnNext(tick -> {
            System.out.println("cooked " + dish);
            done.countDown();
        }).then();
    }
}
