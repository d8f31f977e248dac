const cityCare = RestClient.create("http://citycare.test");

for (const id of [1, 2, 99]) {
  try {
    const insurance = await cityCare
      .get()
      .uri("/patients/{id}/insurance", id)
      .retrieve()
      .body(Insurance);
    console.log(insurance);
  } catch (error) {
    if (!(error instanceof HttpClientErrorException.NotFound))
      throw error;
    console.log(`No patient ${id}`);
  }
}
