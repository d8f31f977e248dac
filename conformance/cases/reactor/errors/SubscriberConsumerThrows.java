import reactor.core.publisher.Flux;

/** An exception in the subscriber's value callback cancels the source and goes to its error callback. */
public class SubscriberConsumerThrows {

    public static void main(String[] args) {
        Flux.range(1, 3)
            .hide()
            .doOnCancel(() -> System.out.println("cancelled"))
            .subscribe(
                v -> {
                    System.out.println("got " + v);
                    if (v == 2) throw new IllegalStateException("in consumer");
                },
                e -> System.out.println("error " + describe(e)),
                () -> System.out.println("complete")
            );
        System.out.println("after subscribe");
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
