import java.util.*;

public class Formatting {
    public static void main(String[] args) throws Exception {
        System.out.println(String.format("%5d|%-5d|%05d|%,d|%+d|%x", 42, 42, -42, 1234567, 5, 255));
        System.out.println(String.format("%.2f|%.2f|%8.1f|%f|%,.0f|%.2e", 1.005, 2.675, -0.25, 4.0, 1234.5, 12345.678));
        System.out.println("%s|%10s|%-6s|%.2s|%S|%b|%c|%%|%2$s".formatted(null, "right", "left", "cut", "up", true, 'c'));
        System.out.printf("%s has %s stars%n", List.of(1), 4.0);
        try {
            String.format("%d", 4.0);
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            String.format("%.1f", 4);
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            String.format("%s %s", "one");
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
