import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.util.backoff.ExponentialBackOff;

@SpringBootApplication(scanBasePackages = "none")
public class ExponentialUntilElapsed {
    static final CountDownLatch done = new CountDownLatch(5);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(ExponentialUntilElapsed.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("bad")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @Bean
    DefaultErrorHandler errorHandler() {
        var backOff = new ExponentialBackOff(600, 2.0);
        backOff.setMaxElapsedTime(2000);
        return new DefaultErrorHandler((record, error) -> {
            System.out.println("gave up on " + record.value() + ": " + error.getCause().getClass().getName());
            done.countDown();
        }, backOff);
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish) {
        System.out.println("cook " + dish);
        done.countDown();
        if (dish.equals("bad")) throw new IllegalStateException("burnt");
    }
}
