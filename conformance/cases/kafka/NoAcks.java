import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class NoAcks {
    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(NoAcks.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        var metadata = template.send("orders", "asha", "dal").get().getRecordMetadata();
        System.out.println(metadata.offset() + " " + metadata.hasOffset());
        Thread.sleep(1500);
        context.close();
    }
}
