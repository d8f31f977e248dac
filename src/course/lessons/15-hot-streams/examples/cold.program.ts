const tiffinBox = WebClient.create("http://tiffinbox.test");

function cars() {
  return tiffinBox.get().uri("/cars").retrieve().bodyToFlux(Car);
}

const feed = cars().map((car) => car.id);

feed.take(4).subscribe((id) => console.log(`left: car ${id}`));
await Thread.sleep(250);
feed.take(3).subscribe((id) => console.log(`right: car ${id}`));
