import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.support.KafkaHeaders;
import org.springframework.messaging.handler.annotation.Header;
import org.springframework.util.backoff.FixedBackOff;

@SpringBootApplication(scanBasePackages = "none")
public class MissingArguments {
    static final CountDownLatch done = new CountDownLatch(3);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(MissingArguments.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        template.send("orders", "no key");
        template.send("orders", "asha", null);
        var sent = new ProducerRecord<>("orders", "asha", "dal");
        sent.headers().add("table", "7".getBytes());
        template.send(sent);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @Bean
    DefaultErrorHandler errorHandler() {
        var handler = new DefaultErrorHandler((record, error) -> {
            System.out.println("gave up on " + record.value() + ": " + error.getCause().getClass().getName());
            done.countDown();
        }, new FixedBackOff(0, 1));
        handler.setRetryListeners((record, error, attempt) -> System.out.println("attempt " + attempt));
        return handler;
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(String dish, @Header(KafkaHeaders.RECEIVED_KEY) String key, @Header(name = "table", required = false) String table) {
        System.out.println(dish + " " + key + " " + table);
        done.countDown();
    }
}
