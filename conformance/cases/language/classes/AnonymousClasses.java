import java.util.function.*;
import reactor.core.publisher.*;

public class AnonymousClasses {
    public static void main(String[] args) throws Exception {
        int step = 10;
        Function<Integer, Integer> running = new Function<>() {
            int total;

            @Override
            public Integer apply(Integer value) { return total += value * step; }
        };
        System.out.println(Flux.range(1, 3).map(running).collectList().block() + " " + running.andThen(x -> -x).apply(0));
        Flux.range(1, 5).subscribe(new BaseSubscriber<Integer>() {
            @Override
            protected void hookOnSubscribe(org.reactivestreams.Subscription subscription) { request(2); }

            @Override
            protected void hookOnNext(Integer value) { System.out.println("got " + value); }
        });
    }
}
