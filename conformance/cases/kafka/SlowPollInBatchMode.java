import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.KafkaListenerEndpointRegistry;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class SlowPollInBatchMode {
    static final CountDownLatch done = new CountDownLatch(6);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(SlowPollInBatchMode.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("dal", "slow", "rice")) template.send("orders", "asha", dish);
        template.flush();
        context.getBean(KafkaListenerEndpointRegistry.class).getListenerContainer("kitchen").start();
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    boolean wasSlow;

    @KafkaListener(id = "kitchen", topics = "orders", autoStartup = "false")
    void cook(String dish) throws InterruptedException {
        System.out.println("cook " + dish);
        if (dish.equals("slow") && !wasSlow) {
            wasSlow = true;
            Thread.sleep(7000);
        }
        done.countDown();
    }
}
