import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Serializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DeadLetterPublishingRecoverer;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.support.serializer.DelegatingByTypeSerializer;
import org.springframework.kafka.support.serializer.JacksonJsonSerializer;

@SpringBootApplication(scanBasePackages = "none")
public class PoisonAsRawBytes {

    static final CountDownLatch done = new CountDownLatch(2);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(PoisonAsRawBytes.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String dish : List.of(
            "{\"id\":1,\"dish\":\"dal\",\"quantity\":1}",
            "not json",
            "{\"id\":3,\"dish\":\"rice\",\"quantity\":1}"
        ))
            template.send("orders", "asha", dish);
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @Bean
    DefaultErrorHandler errorHandler(
        @Value("${spring.kafka.bootstrap-servers:localhost:9092}") String servers
    ) {
        Map<Class<?>, Serializer<?>> serializers = Map.of(
            byte[].class,
            new ByteArraySerializer(),
            Order.class,
            new JacksonJsonSerializer<>()
        );
        var factory = new DefaultKafkaProducerFactory<String, Object>(
            Map.of(ProducerConfig.BOOTSTRAP_SERVERS_CONFIG, servers),
            new StringSerializer(),
            new DelegatingByTypeSerializer(serializers)
        );
        return new DefaultErrorHandler(
            new DeadLetterPublishingRecoverer(new KafkaTemplate<>(factory))
        );
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(Order order) {
        System.out.println("cook " + order);
        done.countDown();
    }
}

record Order(int id, String dish, int quantity) {}
