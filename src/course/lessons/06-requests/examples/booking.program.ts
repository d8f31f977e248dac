const cinego = WebClient.create("http://cinego.test");

cinego
  .post()
  .uri("/bookings")
  .bodyValue({ movie: "silent-orbit", user: "asha", seats: 2 })
  .retrieve()
  .toEntity(Booking)
  .subscribe((reply) => {
    console.log(reply.getStatusCode());
    console.log(reply.getHeaders().getFirst("Location"));
    console.log(reply.getBody());
  });
