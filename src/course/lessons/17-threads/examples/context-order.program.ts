const greeting = Mono.deferContextual((context) =>
  Mono.just(`Hello, ${context.get("user")}`),
);

Mono.just("start")
  .contextWrite(Context.of("user", "Meera"))
  .then(greeting)
  .subscribe(console.log, (error) => console.log(error.getMessage()));
