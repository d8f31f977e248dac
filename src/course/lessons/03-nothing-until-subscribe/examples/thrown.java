@RestController
class SeatController {
  int checked(int seats) {
    if (seats < 1) throw new IllegalArgumentException("Too few seats");
    return seats;
  }

  @GetMapping("/seats/{count}")
  Mono<String> seats(@PathVariable int count) {
    return Mono.just(checked(count))
        .map(seats -> "Holding " + seats + " seats")
        .onErrorReturn("Please choose a seat");
  }
}
