import java.util.concurrent.CountDownLatch;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DefaultErrorHandler;

@SpringBootApplication(scanBasePackages = "none")
public class UntrustedPackage {
    static final CountDownLatch done = new CountDownLatch(1);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(UntrustedPackage.class);
        KafkaTemplate<String, Order> template = context.getBean(KafkaTemplate.class);
        template.send("orders", "asha", new Order(1, "dal", 2));
        done.await();
        Thread.sleep(1500);
        context.close();
    }

    @Bean
    DefaultErrorHandler errorHandler() {
        return new DefaultErrorHandler((record, error) -> {
            System.out.println(error + " / " + error.getCause() + " / " + error.getCause().getCause());
            done.countDown();
        });
    }

    @KafkaListener(topics = "orders", groupId = "kitchen")
    void cook(Order order) {
        System.out.println(order);
    }
}

record Order(int id, String dish, int quantity) {}
