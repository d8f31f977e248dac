import java.util.*;

public class SwitchExpressions {
    public static void main(String[] args) throws Exception {
        for (String ward : List.of("icu", "general", "other")) {
            int beds = switch (ward) {
                case "icu", "hdu" -> 2;
                case "general" -> {
                    int base = 10;
                    yield base + 1;
                }
                default -> -1;
            };
            System.out.println(ward + " " + beds);
        }
        System.out.println(switch ('b') { case 'a' -> "first"; case 'b' -> "second"; default -> "later"; });
    }
}
