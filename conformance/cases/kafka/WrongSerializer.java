import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class WrongSerializer {
    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(WrongSerializer.class);
        KafkaTemplate<String, Object> template = context.getBean(KafkaTemplate.class);
        try {
            template.send("orders", "asha", new Order(1, "dal", 2));
        } catch (RuntimeException error) {
            System.out.println(error);
        }
        context.close();
    }
}

record Order(int id, String dish, int quantity) {}
