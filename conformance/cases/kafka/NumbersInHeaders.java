import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.DltHandler;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.annotation.RetryableTopic;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.support.KafkaHeaders;
import org.springframework.messaging.handler.annotation.Header;

@SpringBootApplication(scanBasePackages = "none")
public class NumbersInHeaders {
    static final CountDownLatch done = new CountDownLatch(3);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(NumbersInHeaders.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("bad")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @RetryableTopic(attempts = "2")
    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish, @Header(name = "retry_topic-attempts", required = false) Integer attempt) {
        System.out.println(dish + " " + attempt);
        done.countDown();
        throw new IllegalStateException("burnt");
    }

    @DltHandler
    void giveUp(String dish, @Header(KafkaHeaders.ORIGINAL_OFFSET) long offset, @Header(KafkaHeaders.ORIGINAL_TOPIC) String topic) {
        System.out.println("from " + topic + " at " + offset);
        done.countDown();
    }
}
