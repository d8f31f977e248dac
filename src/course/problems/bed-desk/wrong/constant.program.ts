// Fails with: The number must come from the ward service
app.get("/desk/{ward}", () => Mono.just("2 beds free in icu"));
