import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.annotation.RetryableTopic;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class RetryTopicWithGroupFromProperties {
    static final CountDownLatch done = new CountDownLatch(2);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(RetryTopicWithGroupFromProperties.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        Thread.sleep(12000);
        for (String dish : List.of("bad")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @RetryableTopic
    @KafkaListener(topics = "orders")
    void cook(ConsumerRecord<String, String> record) {
        System.out.println(record.topic() + " " + record.value());
        done.countDown();
        if (record.topic().equals("orders")) throw new IllegalStateException("burnt");
    }
}
