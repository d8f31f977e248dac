import { answers, answersWithStatuses } from "../../../grading/answers.ts";
import { keeps } from "../../../grading/records.ts";
import { sends } from "../../../grading/requests.ts";
import { holdsNoThread } from "../../../grading/threads.ts";
import { post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const ticket = (movie: string) => post(`/ticket/${movie}`);
const RETURN_IT =
  "Return the Mono, and go on with `map` or `flatMap`. WebClient needs no thread to wait for it.";
const ONCE = { tooFew: "Ask the service.", tooMany: "Subscribe to each call once." };

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    server: "webflux",
    calls: [ticket("monsoon-express"), ticket("silent-orbit")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Read the error in the console, and the name of the thread in it. Then try the Server menu.",
    "There are two calls to `block()`. A method that had one must return a Mono, and so must its caller.",
    "The `if` moves into a `flatMap` on the rating. One branch is the booking, and the other a `Mono.just`.",
  ],
  checks: [
    {
      title: "Sells tickets on WebFlux",
      scenario: {
        server: "webflux",
        calls: [ticket("monsoon-express"), ticket("silent-orbit")],
        data: { ratings: { "silent-orbit": { movie: "Orbit Returns", stars: 4, votes: 10 } } },
      },
      expectations: [
        answers(["Ticket 2 for Monsoon Express", "Ticket 3 for Orbit Returns"], RETURN_IT),
        sends(1, "/ratings/monsoon-express", ONCE),
        sends(2, "/bookings", ONCE),
        holdsNoThread(RETURN_IT),
      ],
    },
    {
      title: "Books nothing for a weak film",
      scenario: { server: "webflux", calls: [ticket("silent-orbit")] },
      expectations: [
        answers(["We cannot recommend The Silent Orbit"], RETURN_IT),
        keeps("booking", [], "Book only after you have seen the rating."),
        sends(1, "/ratings/silent-orbit", ONCE),
      ],
    },
    {
      title: "Still works on Spring MVC",
      scenario: { server: "mvc", calls: [ticket("monsoon-express")] },
      expectations: [
        answers(["Ticket 2 for Monsoon Express"], "Spring MVC subscribes to a returned Mono too."),
        holdsNoThread(RETURN_IT),
      ],
    },
    {
      title: "Fails when the booking does",
      scenario: {
        server: "webflux",
        calls: [ticket("monsoon-express")],
        faults: [{ endpoint: "POST cinego.test/bookings", failureRate: 1 }],
      },
      expectations: [answersWithStatuses([500], "Keep the booking in the chain that you return.")],
    },
    {
      title: "Fails when the rating does",
      scenario: { server: "webflux", calls: [ticket("ghost")] },
      expectations: [answersWithStatuses([500], "Let the error through.")],
    },
  ],
};
