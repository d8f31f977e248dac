record Seats(String movie, String user, int seats) {}

var cineGo = WebClient.create("http://cinego.test");

var booking = cineGo.post()
    .uri("/bookings")
    .bodyValue(new Seats("silent-orbit", "asha", 2))
    .retrieve()
    .toBodilessEntity();

// Asha books once. How many bookings does CineGo save?
booking.subscribe(reply -> System.out.println("Ticket shown"));
booking.subscribe(reply -> System.out.println("Email sent"));
