const cineGo = WebClient.create("http://cinego.test");

const booking = cineGo
  .post()
  .uri("/bookings")
  .bodyValue({ movie: "silent-orbit", user: "asha", seats: 2 })
  .retrieve()
  .toBodilessEntity();

// Asha books once. How many bookings does CineGo save?
booking.subscribe(() => console.log("Ticket shown"));
booking.subscribe(() => console.log("Email sent"));
