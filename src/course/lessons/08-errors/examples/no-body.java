var citycare = WebClient.create("http://citycare.test");

citycare.get()
    .uri("/wards/icu/beds")
    .retrieve()
    .onStatus(HttpStatusCode::isError, response ->
        response.bodyToMono(String.class)
            .map(body -> new IllegalStateException(body)))
    .bodyToMono(Beds.class)
    .map(beds -> beds.free() + " free")
    .defaultIfEmpty("No beds")
    .subscribe(
        text -> System.out.println(text),
        error -> System.out.println("Failed: " + error.getMessage()));
