import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.DltHandler;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.annotation.RetryableTopic;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.support.KafkaHeaders;
import org.springframework.messaging.handler.annotation.Header;

@SpringBootApplication(scanBasePackages = "none")
public class RetryTopicDefaults {
    static final CountDownLatch done = new CountDownLatch(4);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(RetryTopicDefaults.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("bad")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @RetryableTopic
    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(ConsumerRecord<String, String> record) {
        System.out.println(record.topic() + " " + record.value());
        done.countDown();
        if (record.value().equals("bad")) throw new IllegalStateException("burnt");
    }

    @DltHandler
    void giveUp(String dish, @Header(KafkaHeaders.RECEIVED_TOPIC) String topic, @Header(KafkaHeaders.EXCEPTION_MESSAGE) String message) {
        System.out.println(topic + " " + dish + ": " + message);
        done.countDown();
    }
}
