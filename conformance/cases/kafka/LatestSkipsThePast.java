import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.KafkaListenerEndpointRegistry;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class LatestSkipsThePast {
    static final CountDownLatch done = new CountDownLatch(1);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(LatestSkipsThePast.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        template.send("orders", "asha", "before").get();
        context.getBean(KafkaListenerEndpointRegistry.class).getListenerContainer("kitchen").start();
        Thread.sleep(8000);
        template.send("orders", "asha", "after");
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @KafkaListener(id = "kitchen", topics = "orders", autoStartup = "false")
    void cook(String dish) {
        System.out.println("cook " + dish);
        done.countDown();
    }
}
