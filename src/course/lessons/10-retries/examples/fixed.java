var tiffinbox = WebClient.create("http://tiffinbox.test");

var twice = Retry.fixedDelay(2, Duration.ofMillis(200))
    .doBeforeRetry(signal ->
        System.out.println("Failure " + (signal.totalRetries() + 1)));

tiffinbox.get()
    .uri("/kitchen/menu")
    .retrieve()
    .bodyToMono(String.class)
    .retryWhen(twice)
    .subscribe(
        menu -> System.out.println(menu),
        error -> System.out.println(error.getMessage()));
