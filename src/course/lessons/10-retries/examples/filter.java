var tiffinbox = WebClient.create("http://tiffinbox.test");

boolean isTransient(Throwable error) {
  if (error instanceof WebClientResponseException reply) {
    return reply.getStatusCode().is5xxServerError();
  }
  return error instanceof WebClientRequestException
      || error instanceof TimeoutException;
}

tiffinbox.get()
    .uri("/users/nobody")
    .retrieve()
    .bodyToMono(Customer.class)
    .retryWhen(Retry.backoff(5, Duration.ofMillis(100))
        .filter(error -> isTransient(error)))
    .subscribe(
        customer -> System.out.println(customer.name()),
        error -> System.out.println(error.getMessage()));
