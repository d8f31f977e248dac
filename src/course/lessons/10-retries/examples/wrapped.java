var tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox.get()
    .uri("/kitchen/menu")
    .retrieve()
    .bodyToMono(String.class)
    .retryWhen(Retry.max(1))
    .onErrorReturn(
        WebClientResponseException.ServiceUnavailable.class,
        "The kitchen is busy")
    .subscribe(
        menu -> System.out.println(menu),
        error -> System.out.println(error.getMessage()));
