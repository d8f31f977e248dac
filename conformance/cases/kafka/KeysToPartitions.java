import java.util.List;
import org.apache.kafka.clients.admin.NewTopic;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class KeysToPartitions {
    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(KeysToPartitions.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        for (String key : List.of("21", "foobar", "abc", "asha", "ravi", "", "चाय", "a-little-bit-longer-string", "asha")) {
            var metadata = template.send("orders", key, "dal").get().getRecordMetadata();
            System.out.println(key + " " + metadata.partition() + " " + metadata.offset() + " " + metadata);
        }
        System.out.println(template.send("orders", 4, "asha", "chosen").get().getRecordMetadata());
        context.close();
    }

    @Bean
    NewTopic orders() {
        return TopicBuilder.name("orders").partitions(6).build();
    }
}
