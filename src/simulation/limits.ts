/** Limits are counts, not seconds, so that a run ends the same way on every computer. */
export const LIMITS = {
  signals: { most: 15_000_000, of: "signals", hint: "Does a source never end?" },
  subscriptions: {
    most: 1_500_000,
    of: "subscriptions",
    hint: "Does a repeat or a recursion never end?",
  },
  nesting: { most: 100_000, of: "stages nested in one chain", hint: "Does a recursion never end?" },
  errors: { most: 100_000, of: "error signals", hint: "Does a retry have no limit?" },
  tasks: {
    most: 120_000,
    of: "timers and tasks",
    hint: "Does an interval or a loop never end? take(n) ends a Flux.",
  },
  requests: { most: 12_000, of: "HTTP requests", hint: "Does a loop or a retry never end?" },
  servedRequests: {
    most: 12_000,
    of: "calls to the program's endpoints",
    hint: "Does a loop never end?",
  },
  operations: {
    most: 50_000,
    of: "calls to a repository, Redis or a circuit breaker",
    hint: "Does a loop or a retry never end?",
  },
  kafkaSends: {
    most: 100_000,
    of: "Kafka records",
    hint: "Does a listener send to its own topic?",
  },
  kafkaBytes: { most: 50_000_000, of: "bytes of Kafka records", hint: "Send less." },
  kafkaTopics: { most: 200, of: "Kafka topics", hint: "Does each record get a topic of its own?" },
  kafkaConsumers: { most: 500, of: "Kafka consumers", hint: "Does a loop start listeners?" },
  deliveries: { most: 250_000, of: "deliveries to listeners", hint: "Send fewer records." },
  redeliveries: { most: 100, of: "deliveries of one record", hint: "Does it loop for ever?" },
  endlessRetries: {
    most: 2_000,
    of: "attempts by a retry that has no limit",
    hint: "Give it one, as in retry(3).",
  },
  laps: { most: 200_000_000, of: "turns of a loop", hint: "Does this loop never end?" },
  clockReadings: {
    most: 5_000_000,
    of: "readings of the clock",
    hint: "Virtual time stands still while a loop spins. Use Thread.sleep to wait.",
  },
  consoleLines: { most: 50_000, of: "console lines", hint: "Does a loop that logs never end?" },
  consoleText: { most: 10_000_000, of: "characters of console output", hint: "Log less." },
} as const;

export type Limit = keyof typeof LIMITS;

/** Past this many events, the trace only counts. */
export const MOST_RECORDED_EVENTS = 120_000;

export function describeLimit(limit: Limit): string {
  const { most, of, hint } = LIMITS[limit];
  return `Stopped at the limit of ${most.toLocaleString("en")} ${of}. ${hint}`;
}
