const tiffinbox = WebClient.create("http://tiffinbox.test");

const place = () =>
  tiffinbox
    .post()
    .uri("/kitchen/orders")
    .bodyValue({ dish: "Dal Rice", quantity: 1 })
    .retrieve()
    .bodyToMono(Order);

Flux.range(1, 22)
  .flatMap(() => place())
  .count()
  .subscribe(
    (count) => console.log(`${count} placed`),
    (error) => console.log(error.getMessage()),
  );
