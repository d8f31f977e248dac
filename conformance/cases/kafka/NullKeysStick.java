import java.util.HashSet;
import java.util.Set;
import org.apache.kafka.clients.admin.NewTopic;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class NullKeysStick {
    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(NullKeysStick.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        Set<Integer> partitions = new HashSet<>();
        for (int i = 0; i < 10; i++) partitions.add(template.send("random", "dal " + i).get().getRecordMetadata().partition());
        System.out.println("partitions used: " + partitions.size());
        context.close();
    }

    @Bean
    NewTopic orders() {
        return TopicBuilder.name("random").partitions(6).build();
    }
}
