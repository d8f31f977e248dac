Mono.deferContextual((context) =>
  Mono.just(`Ward ${context.get("ward")}`),
)
  .contextWrite(Context.of("ward", "icu"))
  .contextWrite(Context.of("ward", "burns"))
  .subscribe(console.log, () => console.log("failed"));
