function say(word: string) {
  console.log(word);
  return word;
}

Mono.just(say("just"));
Mono.fromSupplier(() => say("supplier"));
Mono.defer(() => Mono.just(say("defer")));
console.log("end");
