// Fails with: from the rating
app.get("/cinema/votes/{movie}", () => "1820 votes");
