// Fails with: sent none
app.post(
  "/lunch/bulk",
  (request) => `${request.requestParam("meals")} orders placed`,
);
