import java.util.*;

public class MapViews {
    public static void main(String[] args) throws Exception {
        Map<String, Integer> stock = new LinkedHashMap<>();
        stock.put("rice", 3);
        stock.put("dal", 0);
        stock.put("paneer", 3);
        for (Map.Entry<String, Integer> entry : stock.entrySet()) entry.setValue(entry.getValue() * 2);
        System.out.println(stock.keySet() + " " + stock.values() + " " + stock.entrySet());
        stock.values().removeIf(count -> count == 0);
        stock.forEach((dish, count) -> System.out.println(dish + "=" + count));
        System.out.println(stock.entrySet().stream().sorted(Map.Entry.comparingByKey()).map(Map.Entry::getKey).toList());
    }
}
