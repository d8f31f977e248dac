const tiffinbox = WebClient.create("http://tiffinbox.test");

const ask = (path: string) => tiffinbox.get().uri(path, 1).retrieve();

const greeting = ask("/users/{id}")
  .bodyToMono(Customer)
  .map((customer) => `Hello, ${customer.name}`);
const balance = ask("/users/{id}/points")
  .bodyToMono(Number)
  .map((points) => `You have ${points} points`);

Flux.merge(greeting, balance).subscribe((line) => console.log(line));
