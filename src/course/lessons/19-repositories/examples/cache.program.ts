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
const cache = new ReactiveStringRedisTemplate().opsForValue();

app.get("/titles/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  const key = "title:" + id;
  const load = films
    .findById(id)
    .map((film) => film.title)
    .delayUntil((title) =>
      cache.set(key, title, Duration.ofMinutes(5)),
    );
  return cache.get(key).switchIfEmpty(load);
});
