const cityCare = WebClient.create("http://citycare.test");

function insuranceOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}/insurance", id)
    .retrieve()
    .bodyToMono(Insurance);
}

for (const id of [1, 2, 99]) {
  insuranceOf(id).subscribe(
    (cover) => console.log(`${id}: ${cover.provider}`),
    (error) => console.log(`${id}: ${error.getMessage()}`),
    () => console.log(`${id}: complete`),
  );
}
