import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class IdempotenceNeedsAll {
    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(IdempotenceNeedsAll.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        try {
            template.send("orders", "asha", "dal");
        } catch (RuntimeException error) {
            System.out.println(error);
        }
        context.close();
    }
}
