const cinego = WebClient.create("http://cinego.test");

const Echo = record("Echo", { query: String });

cinego
  .get()
  .uri("/echo?city={city}", "New%20Delhi")
  .retrieve()
  .bodyToMono(Echo)
  .subscribe((echo) => console.log(echo.query));
