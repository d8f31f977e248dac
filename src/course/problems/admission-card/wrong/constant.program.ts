// Fails with: three answers
app.get(
  "/desk/card/{id}",
  () => "Meera, insured by SafeLife. Free beds in icu: 2",
);
