import java.util.*;

public class SeededRandom {
    public static void main(String[] args) throws Exception {
        Random random = new Random(42);
        System.out.println(random.nextInt() + " " + random.nextInt(100) + " " + random.nextInt(16) + " " + random.nextInt(5, 10));
        System.out.println(random.nextLong() + " " + random.nextDouble() + " " + random.nextBoolean() + " " + random.nextLong(10, 1000));
        List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5));
        Collections.shuffle(cards, random);
        System.out.println(cards);
    }
}
