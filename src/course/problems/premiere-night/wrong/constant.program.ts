// Fails with: three answers
app.post(
  "/cinema/checkout/{movie}",
  () => "Booking 2. Votes: 940. See next: Monsoon Express",
);
