import com.fasterxml.jackson.annotation.*;
import java.time.*;
import java.util.*;
import lombok.*;
import tools.jackson.databind.ObjectMapper;

public class JsonClasses {
    public static void main(String[] args) {
        ObjectMapper mapper = new ObjectMapper();
        System.out.println("started");
        System.out.println(mapper.writeValueAsString(new Dish("Dal", 4, true)));
        System.out.println(mapper.writeValueAsString(new Plain()));
        System.out.println(mapper.writeValueAsString(new Visit(null, "x", LocalDate.of(2026, 1, 2), Instant.EPOCH)));
        System.out.println(mapper.readValue("{\"name\":\"Dal\",\"price\":3,\"vegan\":true,\"extra\":1}", Dish.class));
        System.out.println(mapper.readValue("{\"zone\":\"n\"}", Plain.class).zone);
        System.out.println(mapper.readValue("{\"a\":[1,2.0,{\"b\":null}]}", Map.class));
        System.out.println(mapper.readTree("{\"stars\":4}").get("stars").asDouble());
        try {
            System.out.println(mapper.readValue("{\"name\":\"Dal\"}", Dish.class));
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName());
        }
    }

    @Data @NoArgsConstructor @AllArgsConstructor
    public static class Dish {
        private String name;
        private double price;
        private boolean vegan;
    }

    public static class Plain {
        public String zone = "south";
        private int hidden = 1;

        public int getBeds() { return 2; }
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Visit(String note, @JsonIgnore String secret, @JsonProperty("visit_day") LocalDate day, Instant at) {}
}
