public class InnerAndLocal {
    public static void main(String[] args) throws Exception {
        Counter counter = new Counter();
        Counter.Button button = counter.new Button();
        button.press();
        counter.button().press();
        String unit = " presses";
        class Report {
            String text() { return counter.count + unit; }
        }
        record Point(int x, int y) {}
        System.out.println(new Report().text() + " " + new Point(1, 2));
    }

    static class Counter {
        private int count;

        Button button() { return new Button(); }

        class Button {
            void press() { Counter.this.count += 1 + count; }
        }
    }
}
