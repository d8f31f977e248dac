import reactor.core.publisher.*;

public class NumberEdges {

    public static void main(String[] args) throws Exception {
        System.out.println(
            (5 / 2) * 2.0 +
                " " +
                (5 % -3) +
                " " +
                (5.5 % 2) +
                " " +
                (0.1 + 0.2 == 0.3) +
                " " +
                (1 == 1.0) +
                " " +
                -0 +
                " " +
                (0.0 == -0.0)
        );
        long shifted = 1 << 35L;
        int narrowed = 5;
        narrowed += 3_000_000_000L;
        narrowed >>>= 1;
        System.out.println(
            shifted +
                " " +
                narrowed +
                " " +
                Long.MIN_VALUE / -1 +
                " " +
                Integer.MIN_VALUE / -1 +
                " " +
                -5L / 7 +
                " " +
                0L * -1
        );
        System.out.println(
            Double.valueOf(0.0).equals(-0.0) +
                " " +
                Double.compare(1, 2) +
                " " +
                Math.max(1, 2L) / 4 +
                " " +
                Math.round(1.5f) +
                " " +
                Math.abs(-2.0f)
        );
        System.out.println(
            Flux.just(1.5, 2.5).map(Math::round).collectList().block() +
                " " +
                Flux.just(1, 2).map(Double::valueOf).collectList().block()
        );
        System.out.println(
            Flux.just(3, 4)
                .map(n -> -n / 2 + (n % 2))
                .collectList()
                .block() +
                " " +
                Flux.just('a')
                    .map(c -> c + 1)
                    .blockLast()
        );
        System.out.println(
            System.currentTimeMillis() * 0 +
                1_000_000 * 1_000_000 +
                " " +
                (long) Integer.MAX_VALUE * Integer.MAX_VALUE
        );
    }
}
