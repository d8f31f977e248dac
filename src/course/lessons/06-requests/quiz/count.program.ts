const tiffinbox = WebClient.create("http://tiffinbox.test");

const menu = tiffinbox.get().uri("/kitchen/menu").retrieve();

console.log(await menu.bodyToFlux(String).count().block());
console.log(
  await menu.bodyToMono(listOf(String)).flux().count().block(),
);
