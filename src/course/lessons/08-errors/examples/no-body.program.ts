const citycare = WebClient.create("http://citycare.test");

citycare
  .get()
  .uri("/wards/icu/beds")
  .retrieve()
  .onStatus(
    (status) => status.isError(),
    (response) =>
      response
        .bodyToMono(String)
        .map((body) => new IllegalStateException(body)),
  )
  .bodyToMono(Beds)
  .map((beds) => `${beds.free} free`)
  .defaultIfEmpty("No beds")
  .subscribe(
    (text) => console.log(text),
    (error) => console.log(`Failed: ${error.getMessage()}`),
  );
