app.get("/report", () => {
  return Mono.fromCallable(async () => {
    await Thread.sleep(100);
    return "done";
  });
});
