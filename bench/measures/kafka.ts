import type { Bench, Figure } from "../bench.ts";
import type { Workload } from "../workloads.ts";
import throughput from "./throughput.ts";

const TWO_GROUPS: Workload = {
  name: "Kafka records through two groups",
  size: 10_000,
  goalMillis: 1000,
  source: (size) => `kafka.topic(TopicBuilder.name("orders").partitions(6).build());
    const properties = { "auto.offset.reset": "earliest" } as const;
    let seen = 0;
    for (const groupId of ["kitchen", "billing"]) {
      kafka.listener({ topics: "orders", groupId, concurrency: 3, properties }, () => {
        if (++seen === ${2 * size}) console.log("delivered", seen);
      });
    }
    const template = new KafkaTemplate();
    for (let n = 0; n < ${size}; n++) template.send("orders", "customer " + (n % 100), "order " + n);`,
  result: (size) => `delivered ${2 * size}`,
};

export default function kafka(bench: Bench): Promise<Figure[]> {
  return throughput(bench, [TWO_GROUPS]);
}
