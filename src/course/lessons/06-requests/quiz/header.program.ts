const cinego = WebClient.builder()
  .baseUrl("http://cinego.test")
  .defaultHeader("Authorization", "Bearer cinego-token")
  .build();

const ask = (token?: string) => {
  const request = cinego.get().uri("/account");
  if (token) request.header("Authorization", token);
  return request
    .retrieve()
    .toBodilessEntity()
    .map(() => "in")
    .onErrorReturn("out");
};

console.log(await ask("Bearer expired").block());
console.log(await ask().block());
