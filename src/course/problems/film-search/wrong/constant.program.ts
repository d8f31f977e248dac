// Fails with: No request came
app.get("/cinema/search", () => "0 found");
