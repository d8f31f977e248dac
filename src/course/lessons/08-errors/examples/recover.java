var citycare = WebClient.create("http://citycare.test");

citycare.get()
    .uri("/patients/{id}", 9)
    .retrieve()
    .bodyToMono(Patient.class)
    .map(patient -> "Welcome back, " + patient.name())
    .doOnError(error -> System.out.println("Log: " + error.getMessage()))
    .onErrorReturn(WebClientResponseException.NotFound.class, "Please register")
    .subscribe(
        text -> System.out.println(text),
        error -> System.out.println("The records are down"));
