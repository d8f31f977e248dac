import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.KafkaListenerEndpointRegistry;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.support.Acknowledgment;

@SpringBootApplication(scanBasePackages = "none")
public class UnacknowledgedComesAfterRestart {
    static final CountDownLatch done = new CountDownLatch(2);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(UnacknowledgedComesAfterRestart.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("dal", "skip")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        var container = context.getBean(KafkaListenerEndpointRegistry.class).getListenerContainer("kitchen");
        container.stop();
        System.out.println("restart");
        container.start();
        Thread.sleep(6000);
        context.close();
    }

    @KafkaListener(id = "kitchen", topics = "orders")
    void cook(String dish, Acknowledgment ack) {
        System.out.println("cook " + dish);
        if (!dish.equals("skip")) ack.acknowledge();
        done.countDown();
    }
}
