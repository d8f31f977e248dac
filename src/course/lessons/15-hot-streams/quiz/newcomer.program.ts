const ready = Sinks.many().replay().limit<string>(1);

ready.tryEmitNext("dal");
ready.tryEmitNext("roti");
ready.asFlux().subscribe(console.log);
ready.tryEmitNext("tea");
