import java.util.List;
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
public class PoisonCannotBePublished {

    static final CountDownLatch done = new CountDownLatch(1);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(PoisonCannotBePublished.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of(
            "{\"id\":1,\"dish\":\"dal\",\"quantity\":1}",
            "not json",
            "{\"id\":3,\"dish\":\"rice\",\"quantity\":1}"
        ))
            template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        Thread.sleep(2000);
        context.close();
    }

    @Bean
    NewTopic deadLetters() {
        return TopicBuilder.name("orders-dlt").partitions(1).build();
    }

    @Bean
    DefaultErrorHandler errorHandler(KafkaTemplate<Object, Object> template) {
        return new DefaultErrorHandler(
            new DeadLetterPublishingRecoverer(template),
            new FixedBackOff(100, 1)
        );
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(Order order) {
        System.out.println("cook " + order);
        done.countDown();
    }
}

record Order(int id, String dish, int quantity) {}
