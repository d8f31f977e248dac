const menu = Mono.just("dal")
  .doOnNext(() => console.log("cook"))
  .cache()
  .doOnNext(() => console.log("serve"));

menu.subscribe();
menu.subscribe();
