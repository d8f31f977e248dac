var cityCare = RestClient.create("http://citycare.test");

for (int id : List.of(1, 2, 99)) {
  try {
    Insurance insurance = cityCare.get()
        .uri("/patients/{id}/insurance", id)
        .retrieve()
        .body(Insurance.class);
    System.out.println(insurance);
  } catch (HttpClientErrorException.NotFound error) {
    System.out.println("No patient " + id);
  }
}
