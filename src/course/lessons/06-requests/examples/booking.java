var cinego = WebClient.create("http://cinego.test");

cinego.post()
    .uri("/bookings")
    .bodyValue(new BookingRequest("silent-orbit", "asha", 2))
    .retrieve()
    .toEntity(Booking.class)
    .subscribe(reply -> {
      System.out.println(reply.getStatusCode());
      System.out.println(reply.getHeaders().getFirst("Location"));
      System.out.println(reply.getBody());
    });
