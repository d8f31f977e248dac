var ratings = WebClient.create("http://cinego.test/ratings");

ratings.get()
    .uri("/{movie}", "monsoon-express")
    .retrieve()
    .bodyToMono(Rating.class)
    .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(300)))
    .subscribe(
        rating -> System.out.println("Got " + rating.movie()),
        error -> System.out.println(error.getMessage()));
