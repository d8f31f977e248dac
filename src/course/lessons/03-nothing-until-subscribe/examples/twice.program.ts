const cineGo = WebClient.create("http://cinego.test");

function book(movie: string, user: string, seats: number) {
  return cineGo
    .post()
    .uri("/bookings")
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking);
}

const booking = book("silent-orbit", "asha", 2);

booking.subscribe((made) => console.log(`Text: ${made.user}`));
booking.subscribe((made) => console.log(`Receipt: ${made.user}`));
