const ready = Sinks.many().multicast().onBackpressureBuffer<string>();

const tab = ready.asFlux().subscribe(console.log);
ready.tryEmitNext("dal");
tab.dispose(); // The only subscriber cancels.

ready.asFlux().subscribe(console.log);
console.log(`roti: ${ready.tryEmitNext("roti")}`);
