const tiffinbox = WebClient.create("http://tiffinbox.test");

const ask = (path: string) =>
  tiffinbox.get().uri(path).retrieve().bodyToMono(String);

ask("/users/1")
  .flatMap(() => ask("/kitchen/menu"))
  .retry(2)
  .subscribe();
