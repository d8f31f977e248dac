import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.concurrent.Callable;

/** A date or a time that does not exist is an error, not the next day. */
public class ImpossibleDates {

    public static void main(String[] args) {
        show(() -> LocalDate.of(2024, 2, 29));
        show(() -> LocalDate.of(2023, 2, 29));
        show(() -> LocalDate.parse("2023-04-31"));
        show(() -> LocalDate.parse("2023-13-01"));
        show(() -> LocalTime.of(24, 0));
        show(() -> Instant.parse("2024-01-01T05:00:00.120000-05:00"));
        show(() -> Duration.ofSeconds(1, 500) + " " + Duration.ofMillis(-61_001));
    }

    static void show(Callable<Object> attempt) {
        try {
            System.out.println(attempt.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
