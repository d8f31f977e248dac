var cinego = WebClient.create("http://cinego.test");

var direct = cinego.get().uri("/ratings/slow-film")
    .retrieve().bodyToMono(Rating.class);
var fromList = cinego.get().uri("/ratings")
    .retrieve().bodyToFlux(Rating.class)
    .filter(rating -> rating.movie().equals("Slow Film"))
    .singleOrEmpty();

Mono.firstWithValue(direct, fromList)
    .subscribe(rating -> System.out.println(rating.votes() + " votes"));
