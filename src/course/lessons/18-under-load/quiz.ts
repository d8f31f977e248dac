import { examplesIn, get } from "../../authoring.ts";
import { sendsRequests } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  "mono-on-mvc": {
    title: "Quiz: a Mono on Spring MVC",
    server: "mvc",
    load: [{ ...get("/wait"), users: 250, over: 0 }],
  },
  "few-connections": {
    title: "Quiz: virtual threads and a pool",
    server: "virtual-threads",
    load: [{ ...get("/eta"), users: 30, over: 0 }],
  },
  gone: {
    title: "Quiz: a caller hangs up",
    server: "webflux",
    load: [{ method: "POST", path: "/admit", users: 1, over: 0, patience: 100 }],
  },
});

export const quiz: Question[] = [
  {
    id: "capacity",
    prompt:
      "On Spring MVC with its usual pool, each request blocks for 500 ms. How many requests a second can it answer at most?",
    key: "twice",
    options: [
      {
        id: "hundred",
        text: "100",
        explanation:
          "That multiplies the threads by the time. Shorter requests must give more answers, so divide.",
      },
      {
        id: "pool",
        text: "200",
        explanation:
          "That is how many are in progress at once. Each thread finishes two in a second.",
      },
      {
        id: "twice",
        text: "400",
        explanation: "Each of the 200 threads answers two requests a second.",
      },
      {
        id: "connections",
        text: "8,192",
        explanation:
          "Tomcat accepts that many connections, but those beyond its threads only wait.",
      },
    ],
  },
  {
    id: "mono-on-mvc",
    prompt:
      "This runs on Spring MVC, with 200 threads. 250 users call at once. When is the last one answered?",
    program: programs["mono-on-mvc"],
    key: "together",
    options: [
      {
        id: "together",
        text: "After 1 s",
        holds: ({ duration }) => duration === 1000,
        explanation: "A thread is free again as soon as the method has returned its Mono.",
      },
      {
        id: "two-rounds",
        text: "After 2 s",
        holds: ({ duration }) => duration === 2000,
        explanation:
          "That would be so with `Thread.sleep` or `block()`. Spring MVC does not wait for a Mono on a thread.",
      },
      {
        id: "refused",
        text: "At once, with an error",
        holds: ({ duration }) => duration === 0,
        explanation:
          "Returning a Mono does not need WebFlux, and a full pool queues requests rather than refusing them.",
      },
    ],
  },
  {
    id: "few-connections",
    prompt:
      "On virtual threads, 30 users call at once. The kitchen takes 250 ms. When is the last one answered?",
    program: programs["few-connections"],
    key: "three-rounds",
    options: [
      {
        id: "together",
        text: "After 250 ms",
        holds: ({ duration }) => duration === 250,
        explanation: "Every user has a thread, but only ten have a connection.",
      },
      {
        id: "three-rounds",
        text: "After 750 ms",
        holds: ({ duration }) => duration === 750,
        explanation: "The queue has moved from the threads to the pool: three rounds of ten.",
      },
      {
        id: "in-turn",
        text: "After 7,500 ms",
        holds: ({ duration }) => duration === 7500,
        explanation:
          "A shared client does not make its callers take turns. It uses all of its connections.",
      },
    ],
  },
  {
    id: "gone",
    prompt:
      "This runs on WebFlux, and the caller hangs up after 100 ms. How many requests are sent?",
    program: programs.gone,
    key: "two",
    options: [
      {
        id: "one",
        text: "One",
        holds: sendsRequests(1),
        explanation: "The first call ended at 70 ms, so the admission was already on its way.",
      },
      {
        id: "two",
        text: "Two",
        holds: sendsRequests(2),
        explanation:
          "The chain is cancelled during the admission. The service has done that work, and no audit follows.",
      },
      {
        id: "three",
        text: "Three",
        holds: sendsRequests(3),
        explanation:
          "Spring MVC would let the Mono finish. WebFlux cancels it when the caller leaves.",
      },
    ],
  },
  {
    id: "which",
    prompt:
      "A service uses JPA and RestClient throughout. At its peak all 200 threads wait for a slow partner, and the processor is idle. What do you try first?",
    key: "virtual",
    options: [
      {
        id: "virtual",
        text: "Turn on virtual threads, and check the pools behind",
        explanation:
          "Waiting becomes cheap with no rewrite. The next limit is then a connection pool, or the partner.",
      },
      {
        id: "starter",
        text: "Swap the starter for WebFlux, and keep the code",
        explanation: "The blocking calls would then run on a few event loops, which is much worse.",
      },
      {
        id: "elastic",
        text: "Move to WebFlux, with every call on `boundedElastic`",
        explanation: "That is a rewrite that ends with another bounded pool of waiting threads.",
      },
      {
        id: "cores",
        text: "Give the machine more processor cores",
        explanation: "The processor is idle. The threads are waiting, not computing.",
      },
    ],
  },
];
