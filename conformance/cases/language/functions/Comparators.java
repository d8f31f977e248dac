import java.util.*;

public class Comparators {
    public static void main(String[] args) throws Exception {
        var films = new ArrayList<>(List.of(new Film("B", 4.0), new Film("C", 3.9), new Film("A", 4.0)));
        films.sort(Comparator.comparingDouble(Film::stars).reversed().thenComparing(Film::title));
        System.out.println(films);
        List<Integer> numbers = new ArrayList<>(List.of(10, 9, 100));
        Collections.sort(numbers);
        System.out.println(numbers);
        numbers.add(null);
        numbers.sort(Comparator.nullsFirst(Comparator.reverseOrder()));
        System.out.println(numbers);
    }

    record Film(String title, double stars) {}
}
