import java.util.*;

public class GenericOverrides {
    public static void main(String[] args) throws Exception {
        Handler<String> handler = new Upper();
        System.out.println(handler.handle("a") + handler.twice("b") + new Upper().handle(2));
        Store<Integer> store = new Store<>();
        store.put(7);
        System.out.println(store.items.get(0) / 2 + " " + Store.count + " " + new Sub().hello() + new Sub(1).hello());
    }

    interface Handler<T> {
        String handle(T value);

        default String twice(T value) { return handle(value) + handle(value); }
    }

    static class Upper implements Handler<String> {
        public String handle(String value) { return value.toUpperCase(); }

        String handle(int value) { return "#" + value; }
    }

    static class Store<T> {
        static int count;
        final List<T> items = new ArrayList<>();

        void put(T item) { items.add(item); count++; }
    }

    static class Base {
        final String made;

        Base() { this("plain"); }

        Base(String made) { this.made = made; }

        Base(int made) { this.made = "int"; }

        static String kind() { return "base "; }
    }

    static class Sub extends Base {
        Sub() {}

        Sub(int n) { super(n); }

        String hello() { return made + " " + kind(); }
    }
}
