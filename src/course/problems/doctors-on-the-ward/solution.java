record Doctor(@Id Long id, String name, String ward) {}

interface Doctors extends R2dbcRepository<Doctor, Long> {
  Flux<Doctor> findTop3ByWardOrderByName(String ward);
}

@RestController
class DoctorController {
  private final Doctors doctors;

  DoctorController(Doctors doctors) {
    this.doctors = doctors;
  }

  @GetMapping("/doctors/{ward}")
  Mono<List<String>> onWard(@PathVariable String ward) {
    return doctors.findTop3ByWardOrderByName(ward)
        .map(Doctor::name)
        .collectList();
  }

  // The staff office. Leave it as it is.
  @PostMapping("/doctors/{ward}/{name}")
  Mono<String> hire(@PathVariable String ward, @PathVariable String name) {
    return doctors.save(new Doctor(null, name, ward)).thenReturn("saved");
  }
}
