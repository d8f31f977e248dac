async function buildReport() {
  await Thread.sleep(1000);
  return "The report";
}

app.get("/report", async () => await buildReport());

app.get("/health", () => "UP");
