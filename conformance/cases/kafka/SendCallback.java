import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.core.KafkaTemplate;

@SpringBootApplication(scanBasePackages = "none")
public class SendCallback {
    static final CountDownLatch done = new CountDownLatch(1);

    public static void main(String[] args) throws Exception {
        var context = SpringApplication.run(SendCallback.class);
        KafkaTemplate<String, String> template = context.getBean(KafkaTemplate.class);
        var future = template.send(new ProducerRecord<>("orders", "asha", "dal"));
        System.out.println("done at once: " + future.isDone());
        future.whenComplete((result, error) -> {
            System.out.println(Thread.currentThread().getName().replaceAll("\\d+", "N") + " " + result.getRecordMetadata() + " " + error);
            System.out.println(result.getProducerRecord());
            done.countDown();
        });
        done.await();
        Thread.sleep(1500);
        context.close();
    }
}
