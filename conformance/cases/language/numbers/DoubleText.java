public class DoubleText {
    public static void main(String[] args) throws Exception {
        System.out.println(4.0 + " " + 0.1 * 3 + " " + 100.0 / 3 + " " + -0.0);
        System.out.println(1e7 + " " + 9999999.0 + " " + 0.001 + " " + 0.0001 + " " + 1.5e300);
        System.out.println(0.1f + " " + 1f / 3 + " " + (double) 0.1f + " " + (0.1f + 0.2f) + " " + 1e10f);
        System.out.println(Math.sqrt(16) + " " + Math.pow(2, 10) + " " + Math.floor(2.7) + " " + Math.max(1, 2.0));
    }
}
