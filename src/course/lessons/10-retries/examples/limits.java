var tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox.get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Integer.class)
    .timeout(Duration.ofMillis(300))
    .retry(5)
    .timeout(Duration.ofSeconds(1))
    .subscribe(
        minutes -> System.out.println(minutes + " minutes"),
        error -> System.out.println(error.getMessage()));
