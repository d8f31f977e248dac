var tiffinbox = WebClient.create("http://tiffinbox.test");

var menu = tiffinbox.get().uri("/kitchen/menu").retrieve();
var names = new ParameterizedTypeReference<List<String>>() {};

System.out.println(menu.bodyToFlux(String.class).count().block());
System.out.println(menu.bodyToMono(names).flux().count().block());
