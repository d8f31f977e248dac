var cityCare = WebClient.create("http://citycare.test");

Mono<Insurance> insuranceOf(int id) {
  return cityCare.get().uri("/patients/{id}/insurance", id)
      .retrieve().bodyToMono(Insurance.class);
}

for (int id : List.of(1, 2, 99)) {
  insuranceOf(id).subscribe(
      cover -> System.out.println(id + ": " + cover.provider()),
      error -> System.out.println(id + ": " + error.getMessage()),
      () -> System.out.println(id + ": complete"));
}
