// Fails with: You cannot know how long a call will take
const cityCare = WebClient.create("http://citycare.test");

const bedsIn = (ward: string) =>
  cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);

app.get("/desk/{ward}", async (request) => {
  let sentence = "Still waiting";
  bedsIn(request.pathVariable("ward")).subscribe((beds) => {
    sentence = `${beds.free} beds free in ${beds.ward}`;
  });
  await Thread.sleep(100);
  return sentence;
});
