import java.util.*;
import org.springframework.beans.factory.annotation.*;
import org.springframework.boot.*;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.*;
import org.springframework.stereotype.*;

@SpringBootApplication(scanBasePackages = "none")
public class Injection {
    public static void main(String[] args) {
        var context = SpringApplication.run(Injection.class);
        System.out.println("started");
        Desk desk = context.getBean(Desk.class);
        System.out.println(desk.usual.name() + " " + desk.chosen.name() + " " + desk.bySetter.name());
        System.out.println(desk.all.stream().map(Ward::name).toList() + " " + desk.absent);
        System.out.println(desk.usual == context.getBean("general"));
        System.out.println(context.getBean(Rota.class).ward() == desk.chosen);
        context.close();
    }

    record Ward(String name) {}

    record Rota(Ward ward) {}

    @Bean @Primary @org.springframework.core.annotation.Order(2)
    Ward general() { return new Ward("general"); }

    @Bean("intensive") @org.springframework.core.annotation.Order(1)
    Ward icu() { return new Ward("icu"); }

    @Bean
    Rota rota() { return new Rota(icu()); }

    @Service
    static class Desk {
        final Ward usual;
        final List<Ward> all;
        @Autowired @Qualifier("intensive") Ward chosen;
        @Autowired Optional<Random> absent;
        Ward bySetter;

        Desk(Ward usual, List<Ward> all) {
            this.usual = usual;
            this.all = all;
        }

        @Autowired
        void use(Ward ward) { bySetter = ward; }
    }
}
