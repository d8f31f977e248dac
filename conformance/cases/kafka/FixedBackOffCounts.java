import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.util.backoff.FixedBackOff;

@SpringBootApplication(scanBasePackages = "none")
public class FixedBackOffCounts {
    static final CountDownLatch done = new CountDownLatch(6);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(FixedBackOffCounts.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("bad", "rice")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @Bean
    DefaultErrorHandler errorHandler() {
        var handler = new DefaultErrorHandler((record, error) -> {
            System.out.println("gave up on " + record.value() + ": " + error.getCause().getClass().getName());
            done.countDown();
        }, new FixedBackOff(1000L, 3L));
        handler.setRetryListeners((record, error, attempt) -> System.out.println("attempt " + attempt + " failed: " + error.getMessage()));
        return handler;
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish) {
        System.out.println("cook " + dish);
        done.countDown();
        if (dish.equals("bad")) throw new IllegalStateException("burnt");
    }
}
