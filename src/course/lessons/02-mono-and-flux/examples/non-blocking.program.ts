const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

for (const ward of ["icu", "general", "burns"]) {
  bedsIn(ward).subscribe((beds) =>
    console.log(`${beds.ward}: ${beds.free}`),
  );
}
console.log("main is free");
