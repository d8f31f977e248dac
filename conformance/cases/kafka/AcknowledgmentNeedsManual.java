import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.support.Acknowledgment;
import org.springframework.util.backoff.FixedBackOff;

@SpringBootApplication(scanBasePackages = "none")
public class AcknowledgmentNeedsManual {
    static final CountDownLatch done = new CountDownLatch(1);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(AcknowledgmentNeedsManual.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("dal")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @Bean
    DefaultErrorHandler errorHandler() {
        return new DefaultErrorHandler((record, error) -> {
            System.out.println(error + " / " + error.getCause());
            done.countDown();
        }, new FixedBackOff(0, 1));
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish, Acknowledgment ack) {
        ack.acknowledge();
    }
}
