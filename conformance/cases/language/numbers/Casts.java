public class Casts {
    public static void main(String[] args) throws Exception {
        System.out.println((int) 3.99 + " " + (int) -3.99 + " " + (int) 1e20 + " " + (long) 1e30 + " " + (int) Double.NaN);
        System.out.println((byte) 200 + " " + (short) 70000 + " " + (int) 'a' + " " + (char) 98);
        System.out.println(Math.round(2.5) + " " + Math.round(-2.5) + " " + Math.round(4.345 * 100) / 100.0);
        int total = 10;
        total *= 1.55;
        byte small = 127;
        small++;
        System.out.println(total + " " + small);
    }
}
