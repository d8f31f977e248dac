var cityCare = WebClient.create("http://citycare.test");

// Open "Break the services" below, and move the sliders.
cityCare.get()
    .uri("/wards/{ward}/beds", "icu")
    .retrieve()
    .bodyToMono(Beds.class)
    .timeout(Duration.ofMillis(400))
    .retryWhen(Retry.backoff(4, Duration.ofMillis(100)))
    .subscribe(
        beds -> System.out.println(beds.free() + " beds free"),
        error -> System.out.println(error.getMessage()));
