RestClient cinego = RestClient.create("http://cinego.test");

for (String movie : List.of("monsoon-express", "silent-orbit", "ghost")) {
  try {
    Rating rating = cinego.get()
        .uri("/ratings/{movie}", movie)
        .retrieve()
        .body(Rating.class);
    System.out.println(rating.movie() + ": " + rating.stars());
  } catch (HttpClientErrorException error) {
    System.out.println(movie + ": " + error.getStatusCode());
  }
}
