public class LombokBuilders {
    public static void main(String[] args) throws Exception {
        Ticket ticket = Ticket.builder().movie("Slow Film").secret("x").build();
        System.out.println(ticket + " " + ticket.getSeats() + " " + ticket.toBuilder().seats(3).build());
        System.out.println(Seat.builder().row('B').build());
    }

    @lombok.Builder(toBuilder = true)
    @lombok.Getter
    @lombok.ToString
    static class Ticket {
        private final String movie;
        @lombok.Builder.Default private final int seats = 1;
        @lombok.ToString.Exclude private final String secret;
    }

    @lombok.Builder
    record Seat(char row, int number) {}
}
