const cinego = WebClient.create("http://cinego.test");

const Echo = record("Echo", { query: String });

cinego
  .get()
  .uri("/echo?q={words}", "You & Me+1")
  .retrieve()
  .bodyToMono(Echo)
  .subscribe((echo) => console.log(echo.query));
