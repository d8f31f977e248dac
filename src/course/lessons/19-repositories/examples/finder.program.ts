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

films
  .findByYearGreaterThanOrderByYear(2020)
  .subscribe((film) => console.log(film.title));
