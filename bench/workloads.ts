/** A program of a given size, and what it must print. */
export interface Workload {
  name: string;
  size: number;
  goalMillis: number;
  source(size: number): string;
  result(size: number): string;
}

export const WORKLOADS: Workload[] = [
  {
    name: "elements through five stages",
    size: 1_000_000,
    goalMillis: 1500,
    source: (size) => `console.log("sum", await Flux.range(1, ${size})
      .map((n) => n * 2).filter((n) => n > 0).doOnNext(() => {}).map((n) => n - 1)
      .reduce(0, (sum, n) => sum + n).block());`,
    result: (size) => `sum ${size * size}`,
  },
  {
    name: "requests",
    size: 10_000,
    goalMillis: 2500,
    source: (size) => `const wards = WebClient.create("http://citycare.test/wards");
      console.log("beds", await Flux.range(1, ${size})
        .flatMap((n) => wards.get().uri("/{ward}/beds", "w" + n).retrieve().bodyToMono(Beds))
        .reduce(0, (sum, beds) => sum + beds.free).block());`,
    result: (size) => `beds ${size * 11}`,
  },
];
