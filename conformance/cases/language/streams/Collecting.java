import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import reactor.core.publisher.*;

public class Collecting {

    public static void main(String[] args) throws Exception {
        List<String> dishes = List.of("dal", "rice", "roti", "paneer", "naan");
        System.out.println(dishes.stream().collect(Collectors.groupingBy(String::length)));
        System.out.println(
            dishes
                .stream()
                .collect(
                    Collectors.groupingBy(
                        dish -> dish.charAt(0),
                        TreeMap::new,
                        Collectors.counting()
                    )
                )
                .toString()
        );
        System.out.println(
            dishes
                .stream()
                .collect(
                    Collectors.partitioningBy(dish -> dish.startsWith("r"), Collectors.joining("+"))
                )
        );
        System.out.println(
            dishes.stream().collect(Collectors.toMap(Function.identity(), String::length)) +
                " " +
                dishes.stream().collect(Collectors.toSet())
        );
        System.out.println(
            dishes.stream().collect(Collectors.averagingInt(String::length)) +
                " " +
                Flux.fromIterable(dishes)
                    .collect(Collectors.joining(", ", "[", "]"))
                    .block()
        );
        try {
            dishes.stream().collect(Collectors.toMap(String::length, dish -> dish));
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
