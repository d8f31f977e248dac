import java.time.Duration;
import java.util.*;
import org.springframework.beans.factory.annotation.*;
import org.springframework.boot.*;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.*;
import org.springframework.stereotype.*;

@SpringBootApplication(scanBasePackages = "none")
public class Defaults {
    @Value("${url:http://cinego.test/ratings}") String url;
    @Value("${a:${b:nested}} and text") String nested;
    @Value("${share:1}") double share;
    @Value("${wait:1500ms}") Duration wait;
    @Value("${wards:icu, general}") List<String> wards;
    @Value("${open:yes}") boolean open;
    @Value("${none:}") String none;

    public static void main(String[] args) {
        var context = SpringApplication.run(Defaults.class);
        System.out.println("started");
        Defaults it = context.getBean(Defaults.class);
        System.out.println(List.of(it.url, it.nested, it.share, it.wait, it.wards, it.open, it.none));
        context.close();
    }
}
