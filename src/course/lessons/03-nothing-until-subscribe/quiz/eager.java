String say(String word) {
  System.out.println(word);
  return word;
}

Mono.just(say("just"));
Mono.fromSupplier(() -> say("supplier"));
Mono.defer(() -> Mono.just(say("defer")));
System.out.println("end");
