const Doctor = record("Doctor", {
  id: Number,
  name: String,
  ward: String,
});

const doctors = reactiveRepository(Doctor);

app.get("/doctors/{ward}", (request) => {
  const ward = request.pathVariable("ward");
  return doctors
    .findTop3ByWardOrderByName(ward)
    .map((doctor) => doctor.name)
    .collectList();
});

// The staff office. Leave it as it is.
app.post("/doctors/{ward}/{name}", (request) =>
  doctors
    .save({
      name: request.pathVariable("name"),
      ward: request.pathVariable("ward"),
    })
    .map(() => "saved"),
);
