public class Bits {
    public static void main(String[] args) throws Exception {
        System.out.println((1 << 31) + " " + (1 << 32) + " " + (1L << 40) + " " + (-8 >> 1) + " " + (-8 >>> 28) + " " + (-8L >>> 1));
        System.out.println((12 & 10) + " " + (12 | 10) + " " + (12 ^ 10) + " " + ~12);
        System.out.println(0xFF + " " + 0b101 + " " + 017 + " " + 0xFFFFFFFF + " " + 0xFFFFFFFFL);
        System.out.println(Integer.toBinaryString(10) + " " + Integer.toHexString(-1) + " " + Integer.bitCount(255));
        System.out.println((true ^ true) + " " + (true & false) + " " + (false | true));
    }
}
