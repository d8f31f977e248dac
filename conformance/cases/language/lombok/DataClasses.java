public class DataClasses {
    public static void main(String[] args) throws Exception {
        Dish dish = new Dish("Dal", 4, true);
        dish.setPrice(5);
        System.out.println(dish + " " + dish.getName() + dish.isVegan() + " " + dish.equals(new Dish("Dal", 5, true)) + " " + dish.hashCode());
        System.out.println(new Dish() + " " + new Money(3).withAmount(4));
        try {
            new Kitchen(null);
        } catch (Exception e) {
            System.out.println(e);
        }
        new Kitchen("north").open();
    }

    @lombok.Data
    @lombok.NoArgsConstructor
    @lombok.AllArgsConstructor
    static class Dish {
        private String name;
        private double price;
        private boolean vegan;
    }

    @lombok.Value
    @lombok.With
    static class Money { int amount; }

    @lombok.extern.slf4j.Slf4j
    @lombok.RequiredArgsConstructor
    static class Kitchen {
        @lombok.NonNull private final String name;
        private final int ovens = 2;

        void open() { log.info("{} has {} ovens", name, ovens); }
    }
}
