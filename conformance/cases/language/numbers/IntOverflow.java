public class IntOverflow {
    public static void main(String[] args) throws Exception {
        int most = Integer.MAX_VALUE;
        System.out.println(most + 1);
        System.out.println(most * most);
        System.out.println(most + 1L);
        System.out.println(-Integer.MIN_VALUE + " " + Math.abs(Integer.MIN_VALUE));
        System.out.println(24 * 60 * 60 * 1000 * 30);
        try {
            Math.addExact(most, 1);
        } catch (Exception e) {
            System.out.println(e);
        }
        System.out.println(Math.addExact((long) most, 1));
    }
}
