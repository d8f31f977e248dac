var citycare = WebClient.create("http://citycare.test");

void ask(String path, Class<?> type) {
  citycare.get().uri(path).retrieve().bodyToMono(type).subscribe(
      value -> System.out.println(value),
      error -> System.out.println(
          error.getClass().getSimpleName() + ": " + error.getMessage()));
}

ask("/patients/9", Patient.class);
ask("/wards/icu/beds", Beds.class);
ask("/patients/1/insurance", Insurance.class);
