import java.io.IOException;
import java.time.Duration;
import org.reactivestreams.Publisher;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.data.annotation.Id;
import org.springframework.data.r2dbc.repository.R2dbcRepository;
import org.springframework.data.r2dbc.repository.config.EnableR2dbcRepositories;
import org.springframework.r2dbc.core.DatabaseClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.reactive.TransactionalOperator;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@SpringBootApplication(scanBasePackages = "none")
@EnableR2dbcRepositories(considerNestedRepositories = true)
public class Transactions {
    record Seat(@Id Long id, String code) {}

    interface Seats extends R2dbcRepository<Seat, Long> {}

    @Service
    static class Desk {
        private final Seats seats;

        Desk(Seats seats) { this.seats = seats; }

        @Transactional
        public Mono<Object> book(String code, Mono<?> next) { return seats.save(new Seat(null, code)).then(next).map(value -> value); }

        @Transactional(rollbackFor = Exception.class)
        public Mono<Object> bookStrictly(String code, Mono<?> next) { return book(code, next); }

        public Mono<Object> bookThroughThis(String code, Mono<?> next) { return book(code, next); }

        @Transactional
        public Mono<String> eager() {
            System.out.println("the method runs");
            return Mono.just("done");
        }

        @Transactional
        public String plain() { return "plain"; }
    }

    public static void main(String[] args) throws InterruptedException {
        var context = SpringApplication.run(Transactions.class);
        context.getBean(DatabaseClient.class).sql("CREATE TABLE seat (id BIGINT AUTO_INCREMENT PRIMARY KEY, code VARCHAR(20), UNIQUE (code))").then().block();
        Seats seats = context.getBean(Seats.class);
        Desk desk = context.getBean(Desk.class);
        TransactionalOperator operator = context.getBean(TransactionalOperator.class);
        Mono<String> unchecked = Mono.error(new IllegalStateException());
        Mono<String> checked = Mono.error(new IOException());

        show("commit", desk.book("commit", seats.count()));
        show("unchecked", desk.book("unchecked", unchecked));
        show("checked", desk.book("checked", checked));
        show("rollbackFor", desk.bookStrictly("rollbackFor", checked));
        show("through this", desk.bookThroughThis("this", unchecked));
        show("duplicate", desk.book("duplicate", seats.save(new Seat(null, "commit"))));
        show("handled inside", desk.book("handled", unchecked.onErrorReturn("fallback")));
        show("failed save handled inside", desk.book("swallowed", seats.save(new Seat(null, "commit")).map(Seat::code).onErrorReturn("fallback")));
        show("inner failure handled", desk.book("outer", desk.book("inner", unchecked).onErrorReturn("fallback")));
        show("cancelled", desk.book("cancelled", Mono.never()).timeout(Duration.ofMillis(300)));
        show("seen from outside", desk.book("unseen", Mono.fromFuture(() -> seats.findAll().filter(seat -> seat.code().equals("unseen")).count().toFuture())));
        show("operator", seats.save(new Seat(null, "operator")).then(checked).as(operator::transactional));
        Mono<String> later = desk.eager();
        System.out.println("assembled");
        show("eager", later);
        show("plain", Mono.fromCallable(() -> desk.plain()));
        Thread.sleep(200);
        show("kept", seats.findAll().map(Seat::code).sort());
        context.close();
    }

    static void show(String label, Publisher<?> result) {
        System.out.println(label + ": " + Flux.from(result).map(value -> "" + value)
                .onErrorResume(error -> Mono.just(error.getClass().getSimpleName()))
                .collectList()
                .block());
    }
}
