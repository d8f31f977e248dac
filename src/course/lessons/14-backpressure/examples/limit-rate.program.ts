Flux.range(1, 30)
  .hide()
  .doOnRequest((count) => console.log(`asked for ${count}`))
  .limitRate(10)
  .count()
  .subscribe((count) => console.log(`${count} orders passed`));
