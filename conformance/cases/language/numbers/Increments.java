import java.util.*;

public class Increments {
    public static void main(String[] args) throws Exception {
        int i = 5;
        System.out.println(i++ + ++i);
        int[] counts = new int[3];
        int next = 0;
        counts[next++] += 4;
        counts[next++]--;
        System.out.println(Arrays.toString(counts) + next);
        Integer boxed = 1;
        boxed++;
        String text = "n";
        text += boxed + 1;
        text += 1.0;
        System.out.println(text);
    }
}
