let sold = 0;
const first = Mono.just(sold);
const second = Mono.defer(() => Mono.just(sold));

sold = 5;
first.subscribe(console.log);
second.subscribe(console.log);
