const Film = record("Film", { id: Number, title: String });

const films = reactiveRepository(Film, {
  rows: [{ title: "Silent Orbit" }],
});
const cache = new ReactiveRedisTemplate(Film).opsForValue();

// Redis first. On a miss, ask the database and keep the answer.
app.get("/films/{id}", (request) => {
  const id = Number(request.pathVariable("id"));
  const key = `film:${id}`;
  const load = films
    .findById(id)
    .delayUntil((film) => cache.set(key, film, Duration.ofMinutes(5)));
  return cache.get(key).switchIfEmpty(load);
});
