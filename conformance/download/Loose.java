WebClient wards = WebClient.create("http://citycare.test/wards");
String[] names = {"icu", "general"};
int total = 0;

static record Count(int beds) {}

private Mono<Beds> beds(String ward) {
    return wards.get().uri("/{ward}/beds", ward).retrieve().bodyToMono(Beds.class);
}

// As in JShell, a lambda may change a loose variable.
var all = Flux.just(names).flatMap(ward -> beds(ward)).doOnNext(beds -> total += beds.free());
all.blockLast();
System.out.println("Result: " + new Count(total))
