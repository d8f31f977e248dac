var cityCare = RestClient.create("http://citycare.test");

// The service answers 204 for this patient.
try {
  System.out.println(cityCare.get().uri("/patients/2/insurance")
      .retrieve().body(Insurance.class));
} catch (RuntimeException error) {
  System.out.println("failed");
}
