import java.time.*;

public class Durations {

    public static void main(String[] args) throws Exception {
        Duration wait = Duration.ofSeconds(90).plusMillis(500);
        System.out.println(
            wait +
                " " +
                wait.toMillis() +
                " " +
                wait.getSeconds() +
                " " +
                wait.toMinutes() +
                " " +
                wait.dividedBy(2) +
                " " +
                wait.compareTo(Duration.ZERO)
        );
        System.out.println(
            Duration.parse("PT1M0.5S") +
                " " +
                Duration.ofMillis(-1500) +
                " " +
                Duration.ofDays(2) +
                " " +
                Duration.ofMillis(5).toNanos()
        );
        Instant start = Instant.parse("2026-01-01T09:00:00Z");
        System.out.println(
            start.plusMillis(1500) +
                " " +
                Duration.between(start, start.plusSeconds(61)) +
                " " +
                start.isBefore(start.plus(wait))
        );
        System.out.println(
            LocalDate.of(2026, 1, 31).plusDays(1) +
                " " +
                LocalDateTime.of(2026, 1, 1, 9, 0) +
                " " +
                LocalTime.of(23, 59, 30).plusSeconds(45)
        );
    }
}
