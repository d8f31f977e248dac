import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class RangeAssignment {
    static final CountDownLatch done = new CountDownLatch(5);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(RangeAssignment.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        Thread.sleep(12000);
        for (int partition = 0; partition < 5; partition++) template.send("orders", partition, "asha", "dal");
        done.await();
        Thread.sleep(1500);
        System.out.println(new TreeMap<>(owners));
        context.close();
    }

    static final Map<Integer, String> owners = new ConcurrentHashMap<>();

    @Bean
    NewTopic orders() {
        return TopicBuilder.name("orders").partitions(5).build();
    }

    @KafkaListener(id = "kitchen", topics = "orders", concurrency = "2")
    void cook(ConsumerRecord<String, String> record) {
        owners.put(record.partition(), Thread.currentThread().getName());
        done.countDown();
    }
}
