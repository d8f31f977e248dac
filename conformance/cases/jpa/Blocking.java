import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.PageRequest;
import org.springframework.data.domain.Sort;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Entity
class Ward {
    @Id @GeneratedValue(strategy = GenerationType.IDENTITY) Long id;
    @Column(unique = true) String name;
    int beds;

    static Ward named(String name) {
        Ward ward = new Ward();
        ward.name = name;
        return ward;
    }

    @Override public String toString() { return name + ":" + beds; }
}

interface Wards extends JpaRepository<Ward, Long> {
    Optional<Ward> findByName(String name);
    Ward findByBeds(int beds);
    long countByBeds(int beds);
    @Query("select w from Ward w where w.beds > ?1") List<Ward> roomy(int least);
}

@SpringBootApplication(scanBasePackages = "none")
public class Blocking {
    @Service
    static class Desk {
        @Autowired Wards wards;

        @Transactional
        public Object open(String name, Callable<?> next) throws Exception {
            wards.save(Ward.named(name));
            return next.call();
        }
    }

    public static void main(String[] args) {
        var context = SpringApplication.run(Blocking.class);
        Wards wards = context.getBean(Wards.class);
        Desk desk = context.getBean(Desk.class);
        Ward icu = Ward.named("icu");
        show("save gives the same object", () -> wards.save(icu) == icu && icu.id == 1);
        show("duplicate", () -> wards.save(Ward.named("icu")));
        show("saveAll with a duplicate", () -> wards.saveAll(List.of(Ward.named("eye"), Ward.named("icu"))));
        show("missing", () -> wards.findById(99L));
        show("missing", () -> wards.findByBeds(99));
        show("unchecked", () -> desk.open("unchecked", () -> { throw new IllegalStateException(); }));
        show("checked", () -> desk.open("checked", () -> { throw new IOException(); }));
        show("failed save handled", () -> desk.open("swallowed", () -> attempt(() -> wards.save(Ward.named("icu")))));
        show("inner failure handled", () -> desk.open("outer", () -> attempt(() -> desk.open("inner", () -> { throw new IllegalStateException(); }))));
        show("changed inside", () -> desk.open("maternity", () -> wards.findByName("icu").orElseThrow().beds = 5));
        show("changed outside", () -> wards.findByName("maternity").orElseThrow().beds = 9);
        show("one of two", () -> wards.findByBeds(0));
        show("countBy", () -> wards.countByBeds(0));
        show("query", () -> wards.roomy(1));
        Page<Ward> page = wards.findAll(PageRequest.of(1, 2, Sort.by("name")));
        show("page", () -> page.getContent() + " of " + page.getTotalElements() + " in " + page.getTotalPages());
        wards.deleteById(99L);
        Ward unknown = Ward.named("unknown");
        unknown.id = 99L;
        show("save with an id that no row has", () -> wards.save(unknown));
        show("kept", () -> wards.findAll(Sort.by("name")));
        context.close();
    }

    static Object attempt(Callable<?> call) {
        try {
            return call.call();
        } catch (Exception e) {
            return e.getClass().getSimpleName();
        }
    }

    static void show(String label, Callable<?> call) {
        System.out.println(label + ": " + attempt(call));
    }
}
