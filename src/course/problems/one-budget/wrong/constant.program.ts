// Fails with: Plan A has 300 ms
app.get("/cinema/banner", () => "Welcome");
