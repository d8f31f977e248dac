import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.BackOff;
import org.springframework.kafka.annotation.DltHandler;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.annotation.RetryableTopic;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.retrytopic.DltStrategy;

@SpringBootApplication(scanBasePackages = "none")
public class RetryTopicReusedAtTheCap {
    static final CountDownLatch done = new CountDownLatch(5);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(RetryTopicReusedAtTheCap.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("bad")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @RetryableTopic(attempts = "4", backOff = @BackOff(delay = 500, multiplier = 2, maxDelay = 1000),
            dltStrategy = DltStrategy.FAIL_ON_ERROR)
    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(ConsumerRecord<String, String> record) {
        System.out.println(record.topic() + " " + record.value());
        done.countDown();
        if (record.value().equals("bad")) throw new IllegalStateException("burnt");
    }

    @DltHandler
    void giveUp(String dish) {
        System.out.println("dead " + dish);
        done.countDown();
        throw new IllegalArgumentException("this fails too");
    }
}
