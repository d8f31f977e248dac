import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Testing chains and endpoints",
  summary:
    "Prove what a chain emits with StepVerifier, skip its waits with virtual time, and check an endpoint with WebTestClient.",
  part: "Serving",
  problems: ["a-test-that-can-fail", "an-hour-in-no-time", "film-page-contract"],
  explains: {},
};
