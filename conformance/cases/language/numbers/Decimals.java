import java.math.*;

public class Decimals {
    public static void main(String[] args) throws Exception {
        var price = new BigDecimal("19.90");
        var three = BigDecimal.valueOf(3);
        System.out.println(price.multiply(three).add(BigDecimal.valueOf(0.1)) + " " + price.subtract(BigDecimal.TEN.multiply(three)));
        System.out.println(price.divide(three, 2, RoundingMode.HALF_UP) + " " + price.divide(new BigDecimal(8)));
        System.out.println(new BigDecimal("2.5").setScale(0, RoundingMode.HALF_EVEN) + " " + String.format("%,.1f", price));
        System.out.println(price.equals(new BigDecimal("19.9")) + " " + price.compareTo(new BigDecimal("19.9")) + " " + price.doubleValue());
        try {
            price.divide(three);
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
