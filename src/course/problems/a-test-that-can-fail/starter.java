class ReportTest {
  final WebClient cityCare = WebClient.create("http://citycare.test");

  // The code under test. Leave it as it is.
  Mono<String> report(String ward) {
    return cityCare.get()
        .uri("/wards/{ward}/beds", ward)
        .retrieve()
        .bodyToMono(Beds.class)
        .map(beds -> beds.free() + " beds free");
  }

  @Test
  void reportsTheIcu() {
    report("icu").subscribe(text ->
        System.out.println(text.equals("2 beds free") ? "good" : "bad"));
  }
}
