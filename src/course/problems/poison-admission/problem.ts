import { topicHolds } from "../../../grading/kafka.ts";
import { printsLines } from "../../../grading/printed.ts";
import { sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const desk = (...texts: string[]) =>
  texts.map((body) => ({
    method: "POST",
    path: "/desk",
    headers: { "Content-Type": "text/plain" },
    body,
  }));

const admission = (patient: number, ward: string) =>
  JSON.stringify({ patient: String(patient), ward });

const GOES_ON = "The records behind a bad one must still be handled.";
const MORNING = [admission(1, "icu"), "PATIENT 2;ICU", admission(3, "burns")];

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: desk(...MORNING),
    properties:
      "spring.kafka.consumer.auto-offset-reset=earliest\nspring.kafka.consumer.value-deserializer=org.springframework.kafka.support.serializer.ErrorHandlingDeserializer\nspring.kafka.consumer.properties.spring.deserializer.value.delegate.class=org.springframework.kafka.support.serializer.JacksonJsonDeserializer\nspring.kafka.consumer.properties.spring.json.value.default.type=AdmissionRequest\n",
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Read the framework's log. What fails after the deserializer has failed?",
    "For an unreadable record the recoverer sends raw bytes. For a readable one it sends your object.",
    "A `DelegatingByTypeSerializer` picks a serializer by class: one for the bytes, and one for `AdmissionRequest`.",
  ],
  checks: [
    {
      title: "Keeps an unreadable record as it was",
      scenario: { calls: desk(...MORNING) },
      expectations: [
        printsLines(["patient 1 to icu", "patient 3 to burns"], GOES_ON),
        topicHolds(
          "admissions-dlt",
          ["PATIENT 2;ICU"],
          "Publish the bytes unchanged. A JSON serializer would turn them into Base64.",
        ),
      ],
    },
    {
      title: "Keeps a refused record too",
      scenario: { calls: desk(admission(7, "closed"), "{", admission(8, "maternity")) },
      expectations: [
        printsLines(["patient 8 to maternity"], GOES_ON),
        topicHolds(
          "admissions-dlt",
          [admission(7, "closed"), "{"],
          "The recoverer must be able to write your object as well as bytes.",
        ),
      ],
    },
  ],
};
