var rest = new RestTemplate();
var url = "http://cinego.test/ratings/{movie}";

Rating first = rest.getForObject(url, Rating.class, "monsoon-express");
Rating second = rest.getForObject(url, Rating.class, "silent-orbit");
System.out.println(first.stars() + " and " + second.stars());
