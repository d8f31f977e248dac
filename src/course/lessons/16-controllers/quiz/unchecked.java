record Seats(@Min(1) Integer count) {}

@RestController
class SeatController {
  @PostMapping("/seats")
  Mono<String> book(@RequestBody Seats seats) {
    return Mono.just("Booked " + seats.count());
  }
}
