import java.util.*;

public class SortedAndQueues {
    public static void main(String[] args) throws Exception {
        TreeMap<String, Integer> sorted = new TreeMap<>(Map.of("pear", 1, "fig", 2, "Apple", 3));
        System.out.println(sorted + " " + sorted.firstKey() + " " + new TreeSet<>(List.of(10, 9, 100)).last());
        Deque<Integer> deque = new ArrayDeque<>();
        deque.push(1);
        deque.push(2);
        deque.offer(3);
        System.out.println(deque + " " + deque.pop() + deque.pollLast() + deque.peek() + deque.poll() + deque.poll());
        try {
            deque.pop();
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
