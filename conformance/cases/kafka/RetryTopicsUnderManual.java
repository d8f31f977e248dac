import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.DltHandler;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.annotation.RetryableTopic;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.support.Acknowledgment;

@SpringBootApplication(scanBasePackages = "none")
public class RetryTopicsUnderManual {
    static final CountDownLatch done = new CountDownLatch(3);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(RetryTopicsUnderManual.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("bad")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @RetryableTopic(attempts = "2")
    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish, Acknowledgment ack) {
        System.out.println("cook " + dish);
        done.countDown();
        if (dish.equals("bad")) throw new IllegalStateException("burnt");
    }

    @DltHandler
    void giveUp(String dish) {
        System.out.println("dead, and not acknowledged: " + dish);
        done.countDown();
    }
}
