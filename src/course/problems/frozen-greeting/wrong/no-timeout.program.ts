// Fails with: Hello Ravi`
const tiffinBox = WebClient.create("http://tiffinbox.test");
const loyalty = new RestTemplate();

function customerOf(id: number) {
  return tiffinBox
    .get()
    .uri("/users/{id}", id)
    .retrieve()
    .bodyToMono(Customer);
}

async function pointsOf(id: number) {
  return await loyalty.getForObject(
    "http://tiffinbox.test/users/{id}/points",
    Number,
    id,
  );
}

function greet(customer: Customer) {
  const hello = `Hello ${customer.name}`;
  return Mono.fromCallable(() => pointsOf(customer.id))
    .subscribeOn(Schedulers.boundedElastic())
    .map((points) => `${hello}, you have ${points} points`)
    .onErrorReturn(hello);
}

app.get("/greeting/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return customerOf(id).flatMap(greet);
});

app.get("/health", () => "UP");
