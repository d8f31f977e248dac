import java.util.*;
import reactor.core.publisher.*;

public class DoublesThroughGenerics {
    public static void main(String[] args) throws Exception {
        Mono.zip(Mono.just(new Film("Slow Film", 4)), Mono.just(2)).subscribe(pair -> {
            System.out.println(pair.getT1().stars() + " " + pair.getT1().stars() / pair.getT2() + " " + 5 / pair.getT2());
        });
        System.out.println(Flux.just(1.0, 2.0).reduce(Double::sum).block());
        System.out.println(Map.of("stars", 4.0) + " " + Optional.of(3.0).map(stars -> stars * 2));
        Flux.just(new Film("Ghost", 3)).map(film -> film.stars() > 4 ? film.stars() : 0).subscribe(System.out::println);
    }

    record Film(String title, double stars) {}
}
