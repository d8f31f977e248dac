// Open the load lab to try this on all three servers.
const ratings = WebClient.create("http://cinego.test/ratings");

// It holds its thread, as a JDBC query does.
app.get("/report", async () => {
  await Thread.sleep(500);
  return "done";
});

// It holds none. Try this path in the lab too.
app.get("/rating", () =>
  ratings.get().uri("/silent-orbit").retrieve().bodyToMono(Rating),
);
