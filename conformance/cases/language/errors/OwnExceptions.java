import reactor.core.publisher.*;

public class OwnExceptions {
    public static void main(String[] args) throws Exception {
        try {
            throw new WardFull("icu", new IllegalStateException("no beds"));
        } catch (RuntimeException e) {
            System.out.println(e + " | " + e.getCause() + " | " + e.getClass().getSimpleName() + " | " + ((WardFull) e).ward);
        }
        System.out.println(Mono.error(new WardFull("hdu", null)).onErrorResume(WardFull.class, e -> Mono.just(e.ward)).block());
        System.out.println(new RuntimeException(new Exception()).getMessage() + " " + new Exception().getMessage());
    }

    static class WardFull extends RuntimeException {
        final String ward;

        WardFull(String ward, Throwable cause) {
            super(ward + " is full", cause);
            this.ward = ward;
        }

        @Override
        public String getMessage() { return super.getMessage() + "!"; }
    }
}
