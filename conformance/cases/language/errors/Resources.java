public class Resources {
    public static void main(String[] args) throws Exception {
        try (var first = new Door("first"); var second = new Door("second")) {
            throw new IllegalStateException("inside");
        } catch (Exception e) {
            System.out.println(e.getMessage() + " " + e.getSuppressed().length + " " + e.getSuppressed()[0].getMessage());
        }
    }

    record Door(String name) implements AutoCloseable {
        public void close() {
            System.out.println("closing " + name);
            throw new RuntimeException(name + " stuck");
        }
    }
}
