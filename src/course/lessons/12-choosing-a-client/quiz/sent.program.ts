const cityCare = RestClient.create("http://citycare.test");

cityCare.get().uri("/patients/1");
cityCare.get().uri("/patients/2").retrieve();
await cityCare.get().uri("/patients/3").retrieve().toBodilessEntity();
