Flux.just(1, 2, 3)
    .map(table -> {
      if (table == 2) throw new IllegalStateException("taken");
      return table;
    })
    .subscribe(
        table -> System.out.println(table),
        error -> System.out.println("error"),
        () -> System.out.println("complete"));
