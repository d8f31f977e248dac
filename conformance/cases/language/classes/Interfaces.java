public class Interfaces {
    public static void main(String[] args) throws Exception {
        Greeter lambda = () -> "lambda";
        System.out.println(lambda.greet() + " | " + new Loud().greet() + " | " + Greeter.of("static").greet());
        Scale twice = value -> value * 2;
        System.out.println(twice.of(2));
    }

    interface Greeter {
        String PREFIX = "Hello ";

        String name();

        default String greet() { return PREFIX + name(); }

        static Greeter of(String name) { return () -> name; }
    }

    interface Scale { double of(double value); }

    static class Loud implements Greeter {
        public String name() { return "class"; }

        @Override
        public String greet() { return Greeter.super.greet().toUpperCase(); }
    }
}
