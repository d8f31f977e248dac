public class Chars {
    public static void main(String[] args) throws Exception {
        char letter = 'a';
        System.out.println(letter + 1);
        System.out.println((char) (letter + 1));
        System.out.println("" + letter + 1);
        letter += 2;
        letter++;
        System.out.println(letter + " " + ('7' - '0') + " " + (letter == 100) + " " + (letter > 'a'));
        System.out.println(Character.isDigit('7') + " " + Character.toUpperCase(letter) + " " + Character.getNumericValue('7'));
        for (char each : "hi".toCharArray()) System.out.println(each + "=" + (int) each);
    }
}
