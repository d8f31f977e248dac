System.out.println("open");
Flux.just("dal", "roti").subscribe(System.out::println);
System.out.println("close");
