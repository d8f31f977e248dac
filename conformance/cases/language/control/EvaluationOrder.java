import java.util.*;

public class EvaluationOrder {
    public static void main(String[] args) throws Exception {
        System.out.println(note("a", 1) + note("b", 2) * note("c", 3));
        System.out.println(note("d", 0) > 0 && note("never", 1) > 0 || note("e", 1) > 0);
        int[] cells = {0, 0};
        cells[note("index", 1)] = note("value", 9);
        System.out.println(Arrays.toString(cells));
    }

    static int note(String name, int value) {
        System.out.println(name);
        return value;
    }
}
