const cityCare = RestClient.create("http://citycare.test");

// The service answers 204 for this patient.
try {
  console.log(
    await cityCare
      .get()
      .uri("/patients/2/insurance")
      .retrieve()
      .body(Insurance),
  );
} catch (error) {
  if (!(error instanceof RuntimeException)) throw error;
  console.log("failed");
}
