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

await films
  .findById(1)
  .doOnNext((film) => films.deleteById(film.id))
  .block();
console.log("films: " + (await films.count().block()));
