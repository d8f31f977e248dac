var cityCare = WebClient.create("http://citycare.test");

Mono<Patient> patientOf(int id) {
  return cityCare.get().uri("/patients/{id}", id)
      .retrieve().bodyToMono(Patient.class);
}

try {
  patientOf(99).subscribe(patient -> System.out.println(patient.name()));
  System.out.println("No exception");
} catch (RuntimeException error) {
  System.out.println("Caught it");
}
