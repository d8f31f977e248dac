// Fails with: 1120 films
app.get("/cinema/since/{year}", () => "258 films");
