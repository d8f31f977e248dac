const CINEGO = `const cinego = WebClient.create("http://cinego.test");
const rating = (movie) => cinego.get().uri("/ratings/{movie}", movie).retrieve().bodyToMono(Rating);
`;
const TIFFIN = `const tiffin = WebClient.create("http://tiffinbox.test");
const get = (path) => tiffin.get().uri(path).retrieve().bodyToMono(String);
`;

/** Programs whose diagrams the tests and the benchmark look at. Many are mistakes, on purpose. */
export const SAMPLES = {
  simple: `Flux.range(1, 4)
  .filter((n) => n % 2 === 0)
  .map((n) => n * 10)
  .subscribe();`,

  compare: `${CINEGO}app.get("/cinema/compare", () =>
  Mono.zip(rating("monsoon-express"), rating("silent-orbit"))
    .map((pair) => pair.getT1().movie + " vs " + pair.getT2().movie));
console.log((await curl("/cinema/compare")).body);`,

  retried: `${TIFFIN}const menu = get("/kitchen/menu").retryWhen(Retry.fixedDelay(2, Duration.ofMillis(200)));
await Mono.zip(menu, get("/kitchen/eta")).block();`,

  timeoutBelowRetry: `${CINEGO}rating("slow-film")
  .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(200)))
  .timeout(Duration.ofSeconds(1))
  .subscribe(null, (error) => console.log(error.name));`,

  timeoutAboveRetry: `${CINEGO}rating("slow-film")
  .timeout(Duration.ofSeconds(1))
  .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(200)))
  .timeout(Duration.ofSeconds(5))
  .subscribe(null, (error) => console.log(error.name));`,

  emptyZip: `const citycare = WebClient.create("http://citycare.test");
const insurance = citycare.get().uri("/patients/2/insurance").retrieve().bodyToMono(String);
const audit = Mono.delay(Duration.ofMillis(500));
Mono.zip(insurance, audit).subscribe((pair) => console.log(pair));`,

  neverSubscribed: `const greeting = Mono.just("hello");
greeting.map((text) => text.toUpperCase());
Mono.zip(Mono.empty(), greeting.delayElement(Duration.ofMillis(50))).subscribe();`,

  eagerFallback: `function load() {
  console.log("loading from the database");
  return Mono.just("from the database");
}
Mono.just("cached").switchIfEmpty(load()).subscribe();`,

  swallowedStatus: `WebClient.create("http://citycare.test").get().uri("/wards/icu/beds")
  .retrieve()
  .onStatus((status) => status.isError(), () => Mono.empty())
  .bodyToMono(Beds)
  .subscribe((beds) => console.log(beds));`,

  heldEventLoop: `${CINEGO}Mono.delay(Duration.ofMillis(200), Schedulers.single()).subscribe();
Flux.interval(Duration.ofMillis(100), Schedulers.single())
  .take(3)
  .map(async (tick) => { await Thread.sleep(250); return tick; })
  .subscribe();
await rating("silent-orbit").block();`,

  grownCatalogue: `WebClient.create("http://cinego.test").get().uri("/catalogue")
  .retrieve().bodyToMono(String)
  .subscribe(null, (error) => console.log(error.name));`,

  lunchRush: `${TIFFIN}await Flux.range(1, 1000)
  .flatMap(() => tiffin.post().uri("/kitchen/orders").bodyValue({ dish: "Dal Rice", quantity: 1 })
    .retrieve().toBodilessEntity().onErrorComplete())
  .count().block();`,

  fullPool: `${TIFFIN}await Flux.range(1, 1000).flatMap((id) => get("/users/" + id), 1000).count().block();`,

  handlerMissed: `${TIFFIN}get("/kitchen/menu")
  .retryWhen(Retry.fixedDelay(1, Duration.ofMillis(200)))
  .onErrorReturn(WebClientResponseException, "No menu today")
  .subscribe(null, (error) => console.log(error.name));`,

  bookedTwice: `const booking = WebClient.create("http://cinego.test").post().uri("/bookings")
  .bodyValue({ movie: "silent-orbit", user: "asha", seats: 1 }).retrieve().bodyToMono(String);
await booking.block();
await booking.block();`,

  oneDish: `WebClient.create("http://tiffinbox.test").get().uri("/kitchen/menu")
  .retrieve().bodyToFlux(String).retry(2).subscribe((dish) => console.log(dish));`,

  shortBesideLong: `${CINEGO}rating("ghost").onErrorComplete().subscribe();
await WebClient.create("http://tiffinbox.test").get().uri("/cars")
  .retrieve().bodyToFlux(Car).map((car) => car.id).blockLast();`,

  inTurn: `${TIFFIN}await get("/users/1").block();
await get("/users/1/orders").block();
console.log(await get("/users/1/points").block());`,

  together: `${TIFFIN}const all = await Mono.zip(get("/users/1"), get("/users/1/orders"), get("/users/1/points")).block();
console.log(all.getT3());`,

  inner: `Flux.just(300, 100, 200)
  .flatMap((millis) => Mono.delay(Duration.ofMillis(millis)).map(() => "after " + millis))
  .subscribe();`,

  dropped: `Flux.interval(Duration.ofMillis(100))
  .take(6)
  .onBackpressureDrop()
  .concatMap((tick) => Mono.just(tick).delayElement(Duration.ofMillis(250)))
  .subscribe();`,

  waiting: `Flux.just("one").concatWith(Flux.never()).collectList().subscribe();
Mono.delay(Duration.ofMillis(200)).subscribe();`,

  awkwardText: `Flux.just("<b>&amp;</b>", "映画の評価は五つ星です", "🎬🎬🎬", "two\\nlines\\u0001", "", "x".repeat(900))
  .map((text) => text)
  .subscribe((text) => console.log(text));`,

  hundredThousand: `Flux.interval(Duration.ofMillis(10))
  .map((n) => n * 2)
  .filter((n) => n >= 0)
  .map((n) => "tick " + n)
  .take(20000)
  .subscribe();`,

  cut: `Flux.range(1, 200000).map((n) => n + 1).subscribe();
await Mono.delay(Duration.ofMillis(100)).block();`,
};

export type SampleName = keyof typeof SAMPLES;
