/** Plain TypeScript, which every contender can run. An edit adds to its last string. */
export const SNIPPET = `interface Order { dish: string; quantity: number }
const orders: Order[] = [
  { dish: "dosa", quantity: 2 },
  { dish: "idli", quantity: 4 },
];
const quantities: number[] = orders.map((order: Order) => order.quantity);
const total = quantities.reduce((sum, quantity) => sum + quantity, 0);
console.log(total + " dishes, edit 1");`;

export const FIRST_RESULT = "6 dishes, edit 1";
