const ready = Sinks.many().multicast().directBestEffort<string>();

console.log(`dal: ${ready.tryEmitNext("dal")}`);
ready.asFlux().subscribe((dish) => console.log(`screen: ${dish}`));
console.log(`roti: ${ready.tryEmitNext("roti")}`);
