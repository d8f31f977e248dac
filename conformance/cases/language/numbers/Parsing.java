public class Parsing {
    public static void main(String[] args) throws Exception {
        System.out.println(Integer.parseInt("-42") + Integer.valueOf("+7") + " " + Long.parseLong("9007199254740993") + " " + Double.parseDouble("3"));
        try {
            Integer.parseInt("4.5");
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            Integer.parseInt("2147483648");
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            Integer.parseInt("");
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            Integer.parseInt(null);
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            Double.parseDouble("four");
        } catch (Exception e) {
            System.out.println(e);
        }
        System.out.println(Boolean.parseBoolean("TRUE") + " " + Integer.parseInt("ff", 16) + " " + Integer.compare(3, 7));
    }
}
