public class StackOverflow {
    public static void main(String[] args) throws Exception {
        try {
            depth(0);
        } catch (StackOverflowError e) {
            System.out.println("overflow");
        }
        System.out.println(sum(1000));
    }

    static int depth(int n) { return depth(n + 1) + 1; }

    static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
}
