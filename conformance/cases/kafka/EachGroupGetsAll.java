import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.admin.NewTopic;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class EachGroupGetsAll {
    static final CountDownLatch done = new CountDownLatch(6);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(EachGroupGetsAll.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of("dal", "roti", "rice")) template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        System.out.println(kitchen + " " + billing);
        context.close();
    }

    static final List<String> kitchen = new CopyOnWriteArrayList<>();
    static final List<String> billing = new CopyOnWriteArrayList<>();

    @Bean
    NewTopic orders() {
        return TopicBuilder.name("orders").partitions(3).build();
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish) {
        kitchen.add(dish);
        done.countDown();
    }

    @KafkaListener(topics = "orders", groupId = "billing")
    void bill(String dish) {
        billing.add(dish);
        done.countDown();
    }
}
