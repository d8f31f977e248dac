import jakarta.annotation.*;
import java.util.*;
import org.springframework.beans.factory.annotation.*;
import org.springframework.boot.*;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.*;
import org.springframework.stereotype.*;

@SpringBootApplication(scanBasePackages = "none")
public class Lifecycle {
    static final List<String> steps = new ArrayList<>();

    public static void main(String[] args) {
        var context = SpringApplication.run(Lifecycle.class);
        steps.add("run() returned");
        System.out.println("started");
        context.close();
        steps.forEach(System.out::println);
    }

    @Bean @org.springframework.core.annotation.Order(1)
    CommandLineRunner first(Kitchen kitchen) {
        return args -> steps.add("lambda runner with " + args.length + " arguments");
    }

    @Component
    static class Kitchen implements CommandLineRunner {
        @Value("${ovens:2}") int ovens;

        Kitchen() { steps.add("constructed with " + ovens); }

        @PostConstruct
        void heat() { steps.add("ready with " + ovens); }

        @Override
        public void run(String... args) throws Exception {
            Thread.sleep(10);
            steps.add("class runner on " + Thread.currentThread().getName());
        }

        @PreDestroy
        void cool() { steps.add("closed"); }
    }
}
