let place = 0;
const queue = Flux.just("Asha", "Ravi").map(
  (name) => `${++place}. ${name}`,
);

queue.subscribe(console.log);
queue.subscribe(console.log);
