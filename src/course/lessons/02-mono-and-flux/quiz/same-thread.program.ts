console.log("open");
Flux.just("dal", "roti").subscribe(console.log);
console.log("close");
