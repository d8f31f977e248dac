var tiffinbox = WebClient.create("http://tiffinbox.test");

var backOff = Retry.backoff(4, Duration.ofMillis(200))
    .maxBackoff(Duration.ofSeconds(2));

var menu = tiffinbox.get()
    .uri("/kitchen/menu")
    .retrieve()
    .bodyToMono(String.class)
    .retryWhen(backOff);

for (String caller : List.of("Asha", "Ravi", "Lena")) {
  menu.subscribe(dishes -> System.out.println(caller + " has the menu"));
}
