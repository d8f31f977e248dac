const cineGo = RestClient.create("http://cinego.test");

cineGo
  .post()
  .uri("/ratings/silent-orbit/reviews")
  .body({ user: "asha", stars: 4 })
  .retrieve();

await Thread.sleep(500);
console.log("Thank you for your review");
