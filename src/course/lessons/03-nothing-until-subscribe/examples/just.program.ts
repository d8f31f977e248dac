let issued = 0;

function nextTicket() {
  return `ticket ${++issued}`;
}

const eager = Mono.just(nextTicket());
const lazy = Mono.fromSupplier(() => nextTicket());

lazy.subscribe((ticket) => console.log(`lazy: ${ticket}`));
lazy.subscribe((ticket) => console.log(`lazy: ${ticket}`));
eager.subscribe((ticket) => console.log(`eager: ${ticket}`));
eager.subscribe((ticket) => console.log(`eager: ${ticket}`));
