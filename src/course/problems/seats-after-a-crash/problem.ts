import { type Expectation } from "../../../grading/grade.ts";
import { requestsTo } from "../../../grading/requests.ts";
import { headerIn } from "../../../grading/sent.ts";
import { addressOf, deliveriesOf, recordsOf } from "../../../trace/kafka-queries.ts";
import type { Trace } from "../../../trace/trace.ts";
import { post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const buy = (...purchases: string[]) => purchases.map((purchase) => post(`/tickets/${purchase}`));

function books(purchases: string[], advice: string): Expectation {
  const wanted = purchases.toSorted().join(", ");
  return ({ serviceRecords }) => {
    const made = serviceRecords
      .filter(({ kind }) => kind === "booking")
      .map(({ data }) => `${data.user}/${data.movie}`)
      .toSorted()
      .join(", ");
    if (made === wanted) return undefined;
    return {
      expected: `One booking each for ${wanted}.`,
      actual: `The service made ${made || "none"}.`,
      advice,
    };
  };
}

/** A simulated crash leaves the program's memory as it was, so a skipped repeat gives it away. */
const asksOnEachDelivery: Expectation = (trace) => {
  const deliveries = deliveriesOf(trace).length;
  const requests = requestsTo(trace, "/bookings").length;
  if (requests >= deliveries) return undefined;
  return {
    expected: "The service decides whether a delivery is a repeat.",
    actual: `There were ${deliveries} deliveries, but only ${requests} requests.`,
    advice: "After a real crash, your application would not remember what it had seen.",
  };
};

/** The key that was sent for each record, by its address and its buyer. */
function keysIn(trace: Trace): Map<string, string | undefined> {
  const requests = requestsTo(trace, "/bookings");
  return new Map(
    recordsOf(trace, "tickets").map((record) => {
      const sent = requests.find(({ requestBody }) => requestBody?.includes(`"${record.key}"`));
      const key = headerIn(sent?.requestHeaders, "Idempotency-Key");
      return [`${addressOf(record)} (${record.key})`, key];
    }),
  );
}

/** The first check's world stands for the application before the crash. */
const repeatsItsKeys: Expectation = (trace, [earlier] = [trace]) => {
  const before = keysIn(earlier);
  const changed = [...keysIn(trace)].find(
    ([record, key]) => before.has(record) && before.get(record) !== key,
  );
  if (!changed) return undefined;
  const [record, key] = changed;
  return {
    expected: "A record gets the same key after a restart.",
    actual: `\`${record}\` got \`${before.get(record)}\` at first, and then \`${key}\`.`,
    advice: "A key that you only remember is lost in a crash. Work it out from the record.",
  };
};

const ALIKE = ["asha/slow-film", "asha/slow-film"];
const CROWD = ["asha", "ben", "chen", "dina", "emil"].map((user) => `${user}/silent-orbit`);
/** Without the first partition's buyers, these keep their addresses but not their turns. */
const SECOND_PARTITION = CROWD.slice(1, 4);
const CRASH = { crashAfter: 2, crashDowntime: 1000 };
const REPEAT =
  "A record can always come again. Send a key that is the same on every delivery of it.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: buy(...CROWD),
    kafka: CRASH,
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Try every ack mode. None of them stops the repeat: the booking and the commit are two steps.",
    "Let the repeat happen, and let the service recognise it. What is the same each time a record is delivered?",
    "A record is identified by its topic, its partition and its offset, all three.",
  ],
  checks: [
    {
      title: "Books for a crowd",
      scenario: { calls: buy(...CROWD) },
      expectations: [
        books(
          CROWD,
          "Each record needs a key of its own, and each partition counts its offsets from 0.",
        ),
      ],
    },
    {
      title: "Books twice for somebody who buys twice",
      scenario: { calls: buy(...ALIKE) },
      expectations: [
        books(ALIKE, "Two purchases can look alike. Tell them apart by where their records are."),
      ],
    },
    {
      title: "Books once across a crash",
      scenario: { calls: buy(...CROWD), kafka: CRASH },
      expectations: [books(CROWD, REPEAT), asksOnEachDelivery],
    },
    {
      title: "Makes the same keys with its memory wiped",
      scenario: { calls: buy(...SECOND_PARTITION), seed: 7 },
      expectations: [books(SECOND_PARTITION, REPEAT), repeatsItsKeys],
    },
    {
      title: "Books once when the service's answer is lost",
      scenario: {
        calls: buy(...ALIKE),
        faults: [{ endpoint: "POST cinego.test/bookings", failFirst: 1, failure: "drop" }],
      },
      expectations: [books(ALIKE, REPEAT)],
    },
    {
      title: "Books after the service has refused once",
      scenario: {
        calls: buy(...ALIKE),
        faults: [{ endpoint: "POST cinego.test/bookings", failFirst: 1 }],
      },
      expectations: [
        books(
          ALIKE,
          "A failed call may have booked nothing. Let its exception leave the listener.",
        ),
      ],
    },
  ],
};
