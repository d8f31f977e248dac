Flux.range(1, 5)
    .doOnRequest(count -> System.out.println("asked for " + count))
    .subscribe(new BaseSubscriber<Integer>() {
      @Override
      protected void hookOnSubscribe(Subscription subscription) {
        this.request(2);
      }

      @Override
      protected void hookOnNext(Integer order) {
        System.out.println("slip " + order);
      }
    });
