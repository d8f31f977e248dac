import java.util.function.Supplier;
import reactor.util.context.Context;

/** A Context is an immutable map. */
public class ContextMethods {

    public static void main(String[] args) {
        Context first = Context.of("a", 1, "b", 2);
        Context second = first.put("c", 3).delete("a");
        System.out.println(
            first.size() +
                " " +
                first.hasKey("c") +
                " " +
                second.hasKey("c") +
                " " +
                second.hasKey("a")
        );
        System.out.println(
            first.getOrDefault("z", 0) + " " + first.getOrEmpty("a") + " " + first.getOrEmpty("z")
        );
        System.out.println(
            Context.empty().isEmpty() +
                " " +
                Context.empty() +
                " " +
                first +
                " " +
                first.putAll(Context.of("a", 9).readOnly())
        );
        attempt("missing", () -> first.get("z"));
        attempt("missing of one", () -> Context.of("a", 1).get("z"));
        attempt("null", () -> first.put("k", null));
    }

    static void attempt(String label, Supplier<Object> action) {
        try {
            System.out.println(label + " gives " + action.get());
        } catch (RuntimeException e) {
            System.out.println(label + " throws " + describe(e));
        }
    }

    static String describe(Throwable e) {
        return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
}
