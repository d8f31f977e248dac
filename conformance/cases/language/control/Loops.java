public class Loops {
    public static void main(String[] args) throws Exception {
        outer:
        for (int i = 0, j = 9; i < j; i++, j--) {
            for (int k = 0; ; k++) {
                if (k > i) continue outer;
                if (i == 3) break outer;
                System.out.println(i + " " + j + " " + k);
            }
        }
        int left = 2;
        do System.out.println("do " + left); while (--left > 0);
        while (left < 2) System.out.println("while " + left++);
    }
}
