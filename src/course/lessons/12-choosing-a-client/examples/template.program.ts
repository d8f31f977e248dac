const rest = new RestTemplate();
const url = "http://cinego.test/ratings/{movie}";

const first = await rest.getForObject(url, Rating, "monsoon-express");
const second = await rest.getForObject(url, Rating, "silent-orbit");
console.log(`${first.stars} and ${second.stars}`);
