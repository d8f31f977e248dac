const cinego = RestClient.create("http://cinego.test");

for (const movie of ["monsoon-express", "silent-orbit", "ghost"]) {
  try {
    const rating = await cinego
      .get()
      .uri("/ratings/{movie}", movie)
      .retrieve()
      .body(Rating);
    console.log(`${rating.movie}: ${rating.stars}`);
  } catch (error) {
    if (!(error instanceof HttpClientErrorException)) throw error;
    console.log(`${movie}: ${error.getStatusCode()}`);
  }
}
