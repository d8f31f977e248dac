var tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox.get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Integer.class)
    .retry(2)
    .timeout(Duration.ofMillis(300))
    .subscribe(
        minutes -> System.out.println(minutes + " minutes"),
        error -> System.out.println("No answer"));
