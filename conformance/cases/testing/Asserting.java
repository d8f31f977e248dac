import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Asserting {

    record Film(String title, double stars) {}

    final List<String> seen = new ArrayList<>();
    final List<String> ab = List.of("a", "b");

    @BeforeEach
    void prepare() {
        seen.add("before");
    }

    @Test
    void freshInstance() {
        assertThat(seen).containsExactly("before");
        seen.add("more");
    }

    @Test
    @DisplayName("has a name")
    void freshAgain() {
        assertThat(seen).hasSize(1).contains("before").doesNotContain("more");
        seen.add("more");
    }

    @Test
    void passing() {
        assertThat(4.5).isEqualTo(4.5).isGreaterThan(4).isBetween(4.0, 5.0);
        assertThat(new Film("a", 4))
            .isEqualTo(new Film("a", 4.0))
            .isInstanceOf(Film.class)
            .extracting(Film::title)
            .isEqualTo("a");
        assertThat(List.of(new Film("a", 1), new Film("b", 2)))
            .extracting(Film::title)
            .containsExactlyInAnyOrder("b", "a");
        assertThat(Map.of("a", 1)).containsKey("a").containsEntry("a", 1);
        assertThat(Optional.of("a")).isPresent().contains("a");
        assertThatThrownBy(() -> {
            throw new IllegalStateException("down");
        })
            .isInstanceOf(IllegalStateException.class)
            .hasMessage("down")
            .hasMessageContaining("ow");
        assertEquals(
            "x",
            assertThrows(RuntimeException.class, () -> {
                throw new IllegalStateException("x");
            }).getMessage()
        );
    }

    @Test
    void equal() {
        assertThat("a").isEqualTo("b");
    }

    @Test
    void equalRecord() {
        assertThat(new Film("a", 4)).as("the film").isEqualTo(new Film("a", 5));
    }

    @Test
    void notEqual() {
        assertThat(1).isNotEqualTo(1);
    }

    @Test
    void isTrue() {
        assertThat(false).isTrue();
    }

    @Test
    void isNull() {
        assertThat("a").isNull();
    }

    @Test
    void isNotNull() {
        assertThat((String) null).isNotNull();
    }

    @Test
    void greater() {
        assertThat(1).isGreaterThan(2);
    }

    @Test
    void atLeast() {
        assertThat(1).isGreaterThanOrEqualTo(2);
    }

    @Test
    void less() {
        assertThat(3).isLessThan(2);
    }

    @Test
    void atMost() {
        assertThat(3).isLessThanOrEqualTo(2);
    }

    @Test
    void between() {
        assertThat(3).isBetween(1, 2);
    }

    @Test
    void textContains() {
        assertThat("abc").contains("x");
    }

    @Test
    void textStarts() {
        assertThat("abc").startsWith("x");
    }

    @Test
    void textEnds() {
        assertThat("abc").endsWith("x");
    }

    @Test
    void empty() {
        assertThat(ab).isEmpty();
    }

    @Test
    void notEmpty() {
        assertThat(List.of()).isNotEmpty();
    }

    @Test
    void size() {
        assertThat(ab).hasSize(3);
    }

    @Test
    void exactly() {
        assertThat(ab).containsExactly("a", "c");
    }

    @Test
    void exactlyMissing() {
        assertThat(ab).containsExactly("a", "b", "c");
    }

    @Test
    void exactlyExtra() {
        assertThat(ab).containsExactly("a");
    }

    @Test
    void absent() {
        assertThat(Optional.empty()).isPresent();
    }

    @Test
    void nothingThrown() {
        assertThatThrownBy(() -> {});
    }

    @Test
    void exception() {
        throw new IllegalStateException("not an assertion");
    }

    @Test
    void junitEquals() {
        assertEquals("a", "b", "letters");
    }

    @Test
    void junitTrue() {
        assertTrue(false);
    }

    @Test
    void junitFalse() {
        assertFalse(true);
    }

    @Test
    void junitNull() {
        assertNull("a");
    }

    @Test
    void junitNotNull() {
        assertNotNull(null);
    }

    @Test
    void junitNothingThrown() {
        assertThrows(IllegalStateException.class, () -> {});
    }

    @Test
    void junitOtherThrown() {
        assertThrows(IllegalStateException.class, () -> {
            throw new ArithmeticException();
        });
    }
}
