import java.util.*;
import reactor.core.publisher.*;

public class OwnEquality {
    public static void main(String[] args) throws Exception {
        Map<Seat, String> taken = new HashMap<>();
        taken.put(new Seat(7), "Asha");
        System.out.println(taken.get(new Seat(7)) + " " + List.of(new Seat(1)).contains(new Seat(1)) + " " + (new Seat(1) == new Seat(1)));
        System.out.println(Flux.just(new Seat(1), new Seat(1), new Seat(2)).distinct().count().block());
        System.out.println(new Object().equals(new Object()) + " " + new Seat(255));
    }

    static class Seat {
        final int number;

        Seat(int number) { this.number = number; }

        @Override
        public boolean equals(Object other) {
            if (other == null || getClass() != other.getClass()) return false;
            return number == ((Seat) other).number;
        }

        @Override
        public int hashCode() { return Objects.hash(number); }
    }
}
