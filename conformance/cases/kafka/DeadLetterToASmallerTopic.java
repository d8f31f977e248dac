import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.admin.NewTopic;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DeadLetterPublishingRecoverer;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.util.backoff.FixedBackOff;

@SpringBootApplication(scanBasePackages = "none")
public class DeadLetterToASmallerTopic {
    static final CountDownLatch done = new CountDownLatch(2);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(DeadLetterToASmallerTopic.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        template.send("orders", 2, "asha", "bad");
        done.await();
        Thread.sleep(1500);
        Thread.sleep(2000);
        context.close();
    }

    @Bean
    NewTopic orders() {
        return TopicBuilder.name("orders").partitions(3).build();
    }

    @Bean
    DefaultErrorHandler errorHandler(KafkaTemplate<Object, Object> template) {
        return new DefaultErrorHandler(new DeadLetterPublishingRecoverer(template), new FixedBackOff(100, 1));
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish) {
        System.out.println("cook " + dish);
        done.countDown();
        if (dish.equals("bad")) throw new IllegalStateException("burnt");
    }

    @KafkaListener(topics = "orders.DLT", groupId = "support")
    void inspect(String dish) {
        System.out.println("never " + dish);
    }
}
