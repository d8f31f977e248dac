import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.support.KafkaHeaders;
import org.springframework.messaging.handler.annotation.Header;
import org.springframework.messaging.handler.annotation.Payload;

@SpringBootApplication(scanBasePackages = "none")
public class JsonRoundTrip {
    static final CountDownLatch done = new CountDownLatch(1);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(JsonRoundTrip.class);
        KafkaTemplate<String, Order> template = context.getBean(KafkaTemplate.class);
        template.send("orders", "asha", new Order(1, "dal", 2));
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(@Payload Order order, @Header(KafkaHeaders.RECEIVED_KEY) String key,
            @Header(KafkaHeaders.RECEIVED_PARTITION) int partition, @Header(KafkaHeaders.OFFSET) long offset) {
        System.out.println(order + " " + key + " " + partition + " " + offset + " " + Thread.currentThread().getName());
        done.countDown();
    }
}

record Order(int id, String dish, int quantity) {}
