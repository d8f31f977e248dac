var cineGo = RestClient.create("http://cinego.test");

cineGo.post()
    .uri("/ratings/silent-orbit/reviews")
    .body(new Review("asha", 4))
    .retrieve();

Thread.sleep(500);
System.out.println("Thank you for your review");
