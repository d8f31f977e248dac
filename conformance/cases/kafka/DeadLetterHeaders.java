import java.nio.ByteBuffer;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DeadLetterPublishingRecoverer;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.support.KafkaHeaders;
import org.springframework.messaging.handler.annotation.Header;
import org.springframework.util.backoff.FixedBackOff;

@SpringBootApplication(scanBasePackages = "none")
public class DeadLetterHeaders {
    static final CountDownLatch done = new CountDownLatch(3);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(DeadLetterHeaders.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        template.send("orders", 2, "asha", "bad");
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @Bean
    NewTopic orders() {
        return TopicBuilder.name("orders").partitions(3).build();
    }

    @Bean
    NewTopic deadLetters() {
        return TopicBuilder.name("orders-dlt").partitions(3).build();
    }

    @Bean
    DefaultErrorHandler errorHandler(KafkaTemplate<Object, Object> template) {
        return new DefaultErrorHandler(new DeadLetterPublishingRecoverer(template), new FixedBackOff(100, 1));
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish) {
        System.out.println("cook " + dish);
        done.countDown();
        if (dish.equals("bad")) throw new IllegalStateException("burnt");
    }

    @KafkaListener(topics = "orders-dlt", groupId = "support")
    void inspect(ConsumerRecord<String, String> record, @Header(KafkaHeaders.DLT_EXCEPTION_CAUSE_FQCN) String cause) {
        int partition = ByteBuffer.wrap(record.headers().lastHeader(KafkaHeaders.DLT_ORIGINAL_PARTITION).value()).getInt();
        System.out.println(record.topic() + " " + record.partition() + " from " + partition + " " + cause);
        done.countDown();
    }
}
