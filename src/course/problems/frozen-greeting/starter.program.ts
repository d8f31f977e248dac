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

app.get("/greeting/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return customerOf(id).map(async (customer) => {
    const points = await pointsOf(customer.id);
    return `Hello ${customer.name}, you have ${points} points`;
  });
});

app.get("/health", () => "UP");
