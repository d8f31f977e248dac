const notes = new Map([["Meera", "No penicillin"]]);

Mono.defer(() => Mono.just(notes.get("Joseph")))
  .defaultIfEmpty("No notes")
  .subscribe(console.log, (error) => console.log(error.name));
