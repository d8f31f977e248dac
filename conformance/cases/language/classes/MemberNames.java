import java.time.*;
import reactor.core.publisher.*;

public class MemberNames {
    public static void main(String[] args) throws Exception {
        Job job = new Job();
        System.out.println(job.name() + job.length() + job.then().constructor() + job.name + Job.create().length + Job.name(1));
        System.out.println(Mono.delay(Duration.ofMillis(1)).map(tick -> job).block().name());
        try {
            throw new Failure();
        } catch (Failure e) {
            System.out.println(e.name() + e.message() + e.cause() + e.stack);
        }
        System.out.println(new Entry("k", 1).name() + Kind.A.kind + Kind.A.getClass().getSimpleName() + Kind.class.getSimpleName());
    }

    static class Job {
        String name = "field ";
        int length = 2;

        static Job create() { return new Job(); }

        static String name(int n) { return " static"; }

        String name() { return "method "; }

        int length() { return 1; }

        Job then() { return this; }

        String constructor() { return " made "; }
    }

    static class Failure extends RuntimeException {
        String stack = "stack";

        String name() { return "name "; }

        String message() { return "message "; }

        String cause() { return "cause "; }
    }

    record Entry(String name, int size) {}

    enum Kind { A; final int kind = 1; }
}
