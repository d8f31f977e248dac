import java.util.*;

public class JavaArrays {
    public static void main(String[] args) throws Exception {
        int[][] grid = new int[2][3];
        grid[1][2] = 7;
        int[] values = {3, 10, 2};
        int[] copy = values.clone();
        Arrays.sort(values);
        System.out.println(Arrays.deepToString(grid) + Arrays.toString(values) + Arrays.toString(Arrays.copyOf(copy, 4)));
        System.out.println(values.equals(values.clone()) + " " + Arrays.equals(values, values.clone()) + " " + Arrays.stream(values).sum());
        System.out.println(Arrays.toString(new double[1]) + Arrays.toString(new String[1]) + Arrays.toString(new boolean[1]));
        try {
            values[3] = 1;
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
