import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.support.Acknowledgment;

@SpringBootApplication(scanBasePackages = "none")
public class Nack {
    static final CountDownLatch done = new CountDownLatch(4);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(Nack.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("dal", "roti", "rice")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    boolean refused;

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish, Acknowledgment ack) {
        System.out.println("cook " + dish);
        if (dish.equals("roti") && !refused) {
            refused = true;
            ack.nack(Duration.ofSeconds(1));
        } else {
            ack.acknowledge();
        }
        done.countDown();
    }
}
