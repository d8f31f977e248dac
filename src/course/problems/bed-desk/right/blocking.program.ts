const cityCare = WebClient.create("http://citycare.test");

app.get("/desk/{name}", async (request) => {
  const name = request.pathVariable("name");
  const beds = await cityCare
    .get()
    .uri(`/wards/${name}/beds`)
    .retrieve()
    .bodyToMono(Beds)
    .block();
  return `${beds.free} beds free in ${name}`;
});
