const Film = record("Film", {
  id: Number,
  title: String,
  year: Number,
});

const films = reactiveRepository(Film);

await films
  .saveAll([
    { title: "Slow Film", year: 2019 },
    { title: "Silent Orbit", year: 2025 },
    { title: "Monsoon Express", year: 2023 },
  ])
  .blockLast();

app.get("/titles/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return films
    .findById(id)
    .map((film) => film.title)
    .onErrorReturn("no such film");
});
