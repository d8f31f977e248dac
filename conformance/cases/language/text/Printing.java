import java.util.*;

public class Printing {
    public static void main(String[] args) throws Exception {
        System.out.print("one ");
        System.out.print(2);
        System.out.println();
        System.out.println(new char[] {'o', 'k'});
        var log = org.slf4j.LoggerFactory.getLogger("case");
        log.info("{} has {} stars, {}", "Slow Film", 4.0);
        log.debug("not shown");
        log.warn("list {}", List.of(1, 2));
    }
}
