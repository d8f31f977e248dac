// Fails with: ask for a list of strings
app.get("/menu/board", () => "1. Dal Rice | 2. Paneer Thali");
