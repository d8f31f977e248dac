const citycare = WebClient.create("http://citycare.test");

const ask = (path: string) => citycare.get().uri(path).retrieve();
const report = (error: Throwable) =>
  console.log(`${error.name}: ${error.getMessage()}`);

ask("/patients/9")
  .bodyToMono(Patient)
  .subscribe((patient) => console.log(patient), report);
ask("/wards/icu/beds")
  .bodyToMono(Beds)
  .subscribe((beds) => console.log(beds), report);
ask("/patients/1/insurance")
  .bodyToMono(Insurance)
  .subscribe((cover) => console.log(cover), report);
