Sinks.Many<String> ready = Sinks.many().replay().limit(1);

ready.tryEmitNext("dal");
ready.tryEmitNext("roti");
ready.asFlux().subscribe(System.out::println);
ready.tryEmitNext("tea");
