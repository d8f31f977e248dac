public class BuilderOnConstructor {
    public static void main(String[] args) throws Exception {
        System.out.println(Visit.builder().ward("icu").nights("3").build());
    }

    @lombok.ToString
    static class Visit {
        private final String ward;
        private final int nights;

        @lombok.Builder
        Visit(String ward, String nights) {
            this.ward = ward;
            this.nights = Integer.parseInt(nights);
        }
    }
}
