import { answersWithin, exchangeOfCall, streamsAt } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { headerIn } from "../../../grading/sent.ts";
import { leavesNoRequestOpen } from "../../../grading/traffic.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const FIELDS = ["id", "event", "data"];

function sendsEvents(cars: [id: number, brand: string][]): Expectation {
  const wanted = cars.map(([id, brand]) => `\`${id}, car, ${brand}\``).join(" ");
  const fieldsOf = (event: string) =>
    FIELDS.map((name) => new RegExp(`^${name}: ?(.*)`, "m").exec(event)?.[1] ?? `no ${name}`);

  return (trace) => {
    const { responseBody = "", responseHeaders } = exchangeOfCall(trace, 0) ?? {};
    const type = headerIn(responseHeaders, "Content-Type") ?? "missing";
    const events = responseBody.split("\n\n").filter(Boolean);
    const sent = events.map((event) => `\`${fieldsOf(event).join(", ")}\``).join(" ");
    const isStream = type.startsWith("text/event-stream");
    if (isStream && sent === wanted) return undefined;
    return {
      expected: `Events with these ids, names and data: ${wanted}`,
      actual: isStream ? sent || "There were none." : `The response's type was \`${type}\`.`,
      advice:
        "Return a Flux of `ServerSentEvent` as `text/event-stream`, and end it after `limit` cars.",
    };
  };
}

const stopsReading = leavesNoRequestOpen(
  "`take` cancels the request, if nothing between them keeps it alive.",
);
const AT_ONCE = "Pass each car on as it comes. A step that collects or delays holds the cars back.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/fleet/green?limit=3")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Which step waits for all the cars? Return the Flux without it.",
    "Set `produces` to `text/event-stream`: in Java on `@GetMapping`, and in TypeScript as an option before the handler.",
    'Map each car to `ServerSentEvent.builder(brand).id(…).event("car").build()`. The id is a string.',
  ],
  checks: [
    {
      title: "Sends three green cars as they are found",
      scenario: { calls: [get("/fleet/green?limit=3")] },
      expectations: [
        sendsEvents([
          [4, "Hyundai"],
          [9, "Tata"],
          [14, "Mahindra"],
        ]),
        streamsAt([400, 900, 1400], AT_ONCE),
        answersWithin(1400, "End the stream with its last car."),
        stopsReading,
      ],
    },
    {
      title: "Sends two red cars from a service that starts late",
      scenario: {
        calls: [get("/fleet/red?limit=2")],
        faults: [{ endpoint: "GET tiffinbox.test/cars", latency: 250 }],
      },
      expectations: [
        sendsEvents([
          [1, "Tata"],
          [6, "Mahindra"],
        ]),
        streamsAt([250, 750], AT_ONCE),
        stopsReading,
      ],
    },
  ],
};
