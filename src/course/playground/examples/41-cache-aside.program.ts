const Film = record("Film", { id: Number, title: String });

const films = reactiveRepository(Film);
const cache = new ReactiveRedisTemplate(Film).opsForValue();

await films.save({ title: "Silent Orbit" }).block();

// Redis first. On a miss, ask the database and keep the answer.
app.get("/films/{id}", (request) => {
  const id = Number(request.pathVariable("id"));
  const key = `film:${id}`;
  const load = films
    .findById(id)
    .delayUntil((film) => cache.set(key, film, Duration.ofMinutes(5)));
  return cache.get(key).switchIfEmpty(load);
});
