async function buildReport() {
  await Thread.sleep(1000);
  return `Built on ${Thread.currentThread().getName()}`;
}

app.get("/report", async () =>
  Mono.just(await buildReport()).subscribeOn(
    Schedulers.boundedElastic(),
  ),
);
