const tiffinbox = WebClient.create("http://tiffinbox.test");

const backOff = Retry.backoff(4, Duration.ofMillis(200)).maxBackoff(
  Duration.ofSeconds(2),
);

const menu = tiffinbox
  .get()
  .uri("/kitchen/menu")
  .retrieve()
  .bodyToMono(String)
  .retryWhen(backOff);

for (const caller of ["Asha", "Ravi", "Lena"]) {
  menu.subscribe(() => console.log(`${caller} has the menu`));
}
