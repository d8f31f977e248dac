async function buildReport() {
  await Thread.sleep(1000);
  return "The report";
}

app.get("/report", () =>
  Mono.fromCallable(buildReport).subscribeOn(
    Schedulers.boundedElastic(),
  ),
);

app.get("/health", () => "UP");
