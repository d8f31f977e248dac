record Seat(@Id Long id, String code) {}

interface Seats extends R2dbcRepository<Seat, Long> {}

@Service
class BoxOffice {
    private final Seats seats;

    BoxOffice(Seats seats) {
        this.seats = seats;
    }

    // Both seats or neither. Take the annotation away, and A3 is kept.
    @Transactional
    public Mono<String> book(List<String> codes) {
        return seats
            .saveAll(codes.stream().map(code -> new Seat(null, code)).toList())
            .then(Mono.just("booked " + String.join(" and ", codes)));
    }
}

@Configuration
class Evening {
    @Bean
    CommandLineRunner run(DatabaseClient db, BoxOffice office, Seats seats) {
        return args -> {
            db.sql("CREATE TABLE seat (id SERIAL PRIMARY KEY, code VARCHAR(4) UNIQUE)")
                .then()
                .block();
            for (var codes : List.of(List.of("A1", "A2"), List.of("A3", "A2"))) {
                System.out.println(office.book(codes)
                    .onErrorReturn(DuplicateKeyException.class, "a seat is taken")
                    .block());
            }
            System.out.println(seats.count().block() + " seats in all");
        };
    }
}
