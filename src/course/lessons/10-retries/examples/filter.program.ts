const tiffinbox = WebClient.create("http://tiffinbox.test");

function isTransient(error: Throwable): boolean {
  if (error instanceof WebClientResponseException) {
    return error.getStatusCode().is5xxServerError();
  }
  return (
    error instanceof WebClientRequestException ||
    error instanceof TimeoutException
  );
}

tiffinbox
  .get()
  .uri("/users/nobody")
  .retrieve()
  .bodyToMono(Customer)
  .retryWhen(
    Retry.backoff(5, Duration.ofMillis(100)).filter(isTransient),
  )
  .subscribe(
    (customer) => console.log(customer.name),
    (error) => console.log(error.getMessage()),
  );
