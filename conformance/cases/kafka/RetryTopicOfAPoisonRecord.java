import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.StringSerializer;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.annotation.RetryableTopic;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class RetryTopicOfAPoisonRecord {
    static final CountDownLatch done = new CountDownLatch(1);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(RetryTopicOfAPoisonRecord.class);
        KafkaTemplate<String, Object> template = context.getBean(KafkaTemplate.class);
        Map<String, Object> asText = Map.of(ProducerConfig.VALUE_SERIALIZER_CLASS_CONFIG, StringSerializer.class);
        new KafkaTemplate<>(template.getProducerFactory(), asText).send("orders", "asha", "not json").get();
        template.send("orders", "asha", new Order(2, "dal", 1));
        done.await();
        Thread.sleep(1500);
        Thread.sleep(2000);
        context.close();
    }

    @RetryableTopic
    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(Order order) {
        System.out.println("cook " + order);
        done.countDown();
    }
}

record Order(int id, String dish, int quantity) {}
