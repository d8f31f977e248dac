public class SwitchStatements {
    public static void main(String[] args) throws Exception {
        for (int day = 0; day < 5; day++) {
            switch (day) {
                case 0:
                case 1:
                    System.out.println("early");
                case 2:
                    System.out.println("falls through");
                    break;
                default:
                    System.out.println("other");
                    continue;
                case LAST:
                    System.out.println("last");
            }
            System.out.println("after " + day);
        }
    }

    static final int LAST = 4;
}
