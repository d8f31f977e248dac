import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class PoisonIsSkipped {

    static final CountDownLatch done = new CountDownLatch(2);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(PoisonIsSkipped.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of(
            "{\"id\":1,\"dish\":\"dal\",\"quantity\":1}",
            "not json",
            "{\"id\":3,\"dish\":\"rice\",\"quantity\":1}"
        ))
            template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(Order order) {
        System.out.println("cook " + order);
        done.countDown();
    }
}

record Order(int id, String dish, int quantity) {}
