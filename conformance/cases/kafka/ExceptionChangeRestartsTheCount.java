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
public class ExceptionChangeRestartsTheCount {
    static final CountDownLatch done = new CountDownLatch(6);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(ExceptionChangeRestartsTheCount.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("bad")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    int calls;

    @Bean
    DefaultErrorHandler errorHandler() {
        return new DefaultErrorHandler((record, error) -> {
            System.out.println("gave up on " + record.value() + ": " + error.getCause().getClass().getName());
            done.countDown();
        }, new FixedBackOff(0, 2));
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish) {
        System.out.println("call " + ++calls);
        done.countDown();
        if (calls <= 2) throw new IllegalStateException();
        throw new UnsupportedOperationException();
    }
}
