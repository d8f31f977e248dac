// Fails with: above the retry
app.get("/order/eta", () => "35 minutes");
