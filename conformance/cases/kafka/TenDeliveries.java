import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class TenDeliveries {
    static final CountDownLatch done = new CountDownLatch(12);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(TenDeliveries.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("dal", "bad", "rice")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish) {
        System.out.println("cook " + dish);
        done.countDown();
        if (dish.equals("bad")) throw new IllegalStateException("burnt");
    }
}
