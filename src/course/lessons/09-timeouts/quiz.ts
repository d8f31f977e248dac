import { examplesIn } from "../../authoring.ts";
import { prints } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  type: { title: "Quiz: which timeout?" },
  sum: { title: "Quiz: a timeout on each call" },
  queue: { title: "Quiz: waiting in the pool" },
});

export const quiz: Question[] = [
  {
    id: "type",
    prompt: "The film takes three seconds. What is printed?",
    program: programs.type,
    key: "error",
    options: [
      {
        id: "late",
        text: "`late`",
        holds: prints("late"),
        explanation:
          "Java's `TimeoutException` comes from the `timeout` operator. Netty has types of its own.",
      },
      {
        id: "silent",
        text: "`silent`",
        holds: prints("silent"),
        explanation:
          "That is the cause, but WebClient wraps it, and a handler tests only the outer exception.",
      },
      {
        id: "error",
        text: "`error`",
        holds: prints("error"),
        explanation: "The error is a `WebClientRequestException`, which neither handler matches.",
      },
      {
        id: "film",
        text: "`Slow Film`",
        holds: prints("Slow Film"),
        explanation: "The response timeout also covers the silence before the first byte.",
      },
    ],
  },
  {
    id: "sum",
    prompt: "The first call takes 300 ms and the second 200 ms. What is printed, in round numbers?",
    program: programs.sum,
    key: "each",
    options: [
      {
        id: "shared",
        text: "`late at 400 ms`",
        holds: prints("late at 400 ms"),
        explanation:
          "The second timer does not start when its chain is built. It starts when that chain is subscribed to.",
      },
      {
        id: "each",
        text: "`both at 500 ms`",
        holds: prints("both at 500 ms"),
        explanation:
          "Each call has 400 ms of its own, so the two could take 800. A deadline for both must stand below `then`.",
      },
      {
        id: "parallel",
        text: "`both at 300 ms`",
        holds: prints("both at 300 ms"),
        explanation: "`then` subscribes to the second call only when the first has ended.",
      },
      {
        id: "full",
        text: "`both at 800 ms`",
        holds: prints("both at 800 ms"),
        explanation: "A timeout is not a delay. A value that is in time passes at once.",
      },
    ],
  },
  {
    id: "queue",
    prompt:
      "The pool has one connection, and each call takes 200 ms. How many of the three succeed?",
    program: programs.queue,
    key: "three",
    options: [
      {
        id: "one",
        text: "1",
        holds: prints("1"),
        explanation:
          "That would be so with a `timeout` operator of 300 ms, which counts the time in the queue.",
      },
      {
        id: "two",
        text: "2",
        holds: prints("2"),
        explanation:
          "The third waits 400 ms for the connection, but the response timeout has not started by then.",
      },
      {
        id: "three",
        text: "3",
        holds: prints("3"),
        explanation:
          "The response timeout starts once the request is sent. Each call then needs only 200 ms.",
      },
    ],
  },
  {
    id: "safe",
    prompt:
      "A POST that makes a booking has failed. After which error are you sure that no booking was made?",
    key: "connect",
    options: [
      {
        id: "connect",
        text: "Netty's connect timeout",
        explanation: "No connection was opened, so the request never left your app.",
      },
      {
        id: "response",
        text: "Netty's response timeout",
        explanation: "The request was sent. Only the answer is missing.",
      },
      {
        id: "operator",
        text: "The `timeout` operator's error",
        explanation:
          "It may fire in any part of the call, also after the service has done the work.",
      },
      {
        id: "closed",
        text: "A connection closed before the response",
        explanation: "The service may have saved the booking, and crashed just after.",
      },
    ],
  },
  {
    id: "full",
    prompt:
      "Traffic is as usual, but your log fills with `Pending acquire queue has reached its maximum size`. What do you look at first?",
    key: "slow",
    options: [
      {
        id: "slow",
        text: "How long the service takes to answer",
        explanation:
          "Slow calls keep their connections longer, so the same traffic fills the pool. A timeout frees them.",
      },
      {
        id: "connect",
        text: "Whether the connect timeout is too short",
        explanation:
          "These requests never got as far as connecting. They found no place in the queue.",
      },
      {
        id: "threads",
        text: "Whether your server has too few threads",
        explanation:
          "The queue is for connections, not threads. More threads would only fill it sooner.",
      },
      {
        id: "queue",
        text: "How to make the queue ten times longer",
        explanation: "Requests would then wait longer for the same slow service, and fail later.",
      },
    ],
  },
];
