Sinks.Many<String> ready = Sinks.many().multicast().directBestEffort();

System.out.println("dal: " + ready.tryEmitNext("dal"));
ready.asFlux().subscribe(dish -> System.out.println("screen: " + dish));
System.out.println("roti: " + ready.tryEmitNext("roti"));
