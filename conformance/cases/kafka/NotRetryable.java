import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.support.ExponentialBackOffWithMaxRetries;

@SpringBootApplication(scanBasePackages = "none")
public class NotRetryable {
    static final CountDownLatch done = new CountDownLatch(9);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(NotRetryable.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("invalid", "wrapped", "cast", "other")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @Bean
    DefaultErrorHandler errorHandler() {
        var handler = new DefaultErrorHandler((record, error) -> {
            System.out.println("gave up on " + record.value() + ": " + error.getCause().getClass().getName());
            done.countDown();
        }, new ExponentialBackOffWithMaxRetries(1));
        handler.addNotRetryableExceptions(IllegalArgumentException.class);
        return handler;
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish) {
        System.out.println("cook " + dish);
        done.countDown();
        if (dish.equals("invalid")) throw new NumberFormatException("a subclass");
        if (dish.equals("wrapped")) throw new RuntimeException(new IllegalArgumentException());
        if (dish.equals("cast")) throw new ClassCastException();
        throw new IllegalStateException();
    }
}
