Flux.range(1, 30)
    .hide()
    .doOnRequest(count -> System.out.println("asked for " + count))
    .limitRate(10)
    .count()
    .subscribe(count -> System.out.println(count + " orders passed"));
