public class TryCatchFinally {
    public static void main(String[] args) throws Exception {
        System.out.println(attempt(0));
        System.out.println(attempt(1));
        try {
            attempt(2);
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static String attempt(int kind) throws Exception {
        try {
            if (kind == 1) throw new IllegalArgumentException("bad");
            if (kind == 2) throw new java.io.IOException("disk");
            return "fine";
        } catch (IllegalStateException | IllegalArgumentException e) {
            return "caught " + e.getMessage();
        } finally {
            System.out.println("finally " + kind);
        }
    }
}
