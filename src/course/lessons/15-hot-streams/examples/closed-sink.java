Sinks.Many<String> ready =
    Sinks.many().multicast().onBackpressureBuffer();

Disposable tab = ready.asFlux().subscribe(System.out::println);
ready.tryEmitNext("dal");
tab.dispose(); // The only subscriber cancels.

ready.asFlux().subscribe(System.out::println);
System.out.println("roti: " + ready.tryEmitNext("roti"));
