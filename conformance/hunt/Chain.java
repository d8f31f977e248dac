import java.time.Duration;
import java.util.List;
import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.*;
import reactor.core.scheduler.Schedulers;
import reactor.util.retry.Retry;

/** The program around each random chain. `program.ts` fills in the names that begin with `$`. */
public class Chain {
    public static void main(String[] args) throws InterruptedException {
        Publisher<Integer> chain = $chain;
        Watcher watcher = new Watcher();
        chain.subscribe(watcher);
        Thread.sleep(167);
        watcher.ask($late);
        Thread.sleep(110);
        if ($cancelsEarly) watcher.leave();
        Thread.sleep(500);
        watcher.ask($late);
        Thread.sleep(20_000);
        watcher.leave();
        Thread.sleep(2_000_000);
    }

    static class Watcher extends BaseSubscriber<Integer> {
        private int seen;

        void ask(long n) {
            if (n == 0) return;
            print("ask " + amount(n));
            request(n);
        }

        void leave() {
            print("leave");
            cancel();
        }

        @Override
        protected void hookOnSubscribe(Subscription subscription) {
            ask($first);
        }

        @Override
        protected void hookOnNext(Integer value) {
            got("next " + value);
            seen++;
            if (seen == $cancelAtValue) leave();
            else ask($afterEachValue);
        }

        @Override
        protected void hookOnError(Throwable e) {
            got("error " + e.getClass().getSimpleName() + ": " + e.getMessage());
        }

        @Override
        protected void hookOnComplete() {
            got("complete");
        }

        private void got(String signal) {
            print(signal + " on " + Thread.currentThread().getName());
        }
    }

    static Flux<Integer> spy(String name, Flux<Integer> source) {
        return source.hide()
            .doOnSubscribe(s -> print(name + " subscribe"))
            .doOnRequest(n -> print(name + " request " + amount(n)))
            .doOnCancel(() -> print(name + " cancel"))
            .hide();
    }

    static Mono<Integer> spyOne(String name, Mono<Integer> source) {
        return source.hide()
            .doOnSubscribe(s -> print(name + " subscribe"))
            .doOnRequest(n -> print(name + " request " + amount(n)))
            .doOnCancel(() -> print(name + " cancel"))
            .hide();
    }

    static Flux<Integer> items(int count) {
        return Flux.range(1, count).hide();
    }

    static Flux<Integer> ticks(long period, int count) {
        return Flux.interval(ms(period)).take(count, false).map(t -> toInt(t) + 1).hide();
    }

    static Flux<Integer> created(int count) {
        return Flux.create(sink -> {
            for (int i = 1; i <= count; i++) sink.next(i);
            sink.complete();
        });
    }

    static Flux<Integer> generated(int count) {
        return Flux.generate(() -> 1, (i, sink) -> {
            if (i > count) sink.complete();
            else sink.next(i);
            return i + 1;
        });
    }

    static Flux<Integer> sunk(int count) {
        Sinks.Many<Integer> sink = Sinks.many().multicast().onBackpressureBuffer();
        ticks(100, count).subscribe(v -> sink.tryEmitNext(v), e -> {}, () -> sink.tryEmitComplete());
        return sink.asFlux();
    }

    static Flux<Integer> broken(Flux<Integer> values) {
        return values.concatWith(failure());
    }

    static Flux<Integer> pair(int v) {
        return Flux.just(v, v + 10).hide();
    }

    static Flux<Integer> timedPair(int v) {
        return pair(v).concatMap(each -> at(61, each)).hide();
    }

    static <T> Mono<T> now(T value) {
        return Mono.just(value).hide();
    }

    static <T> Mono<T> at(long millis, T value) {
        return Mono.delay(ms(millis)).map(t -> value).hide();
    }

    static Mono<Integer> none() {
        return Mono.<Integer>empty().hide();
    }

    static Mono<Integer> failure() {
        return Mono.<Integer>error(() -> new IllegalStateException("broken")).hide();
    }

    static Mono<Integer> failureAt(long millis) {
        return at(millis, 0).flatMap(v -> failure()).hide();
    }

    static Mono<Integer> maybe(int v) {
        return v % 2 == 0 ? none() : now(v);
    }

    static Mono<Integer> flaky(int v) {
        return v == 2 ? failureAt(13) : at(41, v);
    }

    static int risky(int v) {
        if (v == 3) throw new IllegalStateException("three");
        return v;
    }

    static int slow(int v) {
        try {
            Thread.sleep(67);
        } catch (InterruptedException e) {
            print("interrupted");
        }
        return v;
    }

    static void odd(int v, SynchronousSink<Object> sink) {
        if (v % 2 == 1) sink.next(v);
        if (v == 5) sink.complete();
    }

    static List<Integer> twice(int v) {
        return v == 2 ? List.of() : List.of(v, v);
    }

    static int sum(List<Integer> all) {
        return all.stream().reduce(0, Integer::sum);
    }

    static int toInt(Object n) {
        return ((Number) n).intValue();
    }

    static String amount(long n) {
        return n == Long.MAX_VALUE ? "unbounded" : "" + n;
    }

    static Duration ms(long millis) {
        return Duration.ofMillis(millis);
    }

    static void print(String text) {
        System.out.println(text);
    }
}
