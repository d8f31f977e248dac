const rest = new RestTemplate();

app.get("/banner", async () => {
  const minutes = await rest.getForObject(
    "http://tiffinbox.test/kitchen/eta",
    Number,
  );
  return `Lunch in ${minutes} minutes`;
});
