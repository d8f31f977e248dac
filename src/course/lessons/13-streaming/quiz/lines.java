var tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox.get()
    .uri("/cars")
    .accept(MediaType.APPLICATION_NDJSON)
    .retrieve()
    .bodyToFlux(String.class)
    .next()
    .subscribe(text -> System.out.println(text));
