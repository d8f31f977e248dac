import { answers } from "../../../grading/answers.ts";
import { sendsQuery } from "../../../grading/sent.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const SEARCH = "/search";
const calls = [get("/cinema/search?words=golden%20kite")];

const TOTAL =
  "The total is in the header `X-Total-Count`. Send `genre` only if the caller gave one.";
const ENCODING =
  "Pass the words as the value of a `{name}`. Only then is every special character encoded.";
const AWKWARD = ["1+1 & more", "100% {true}"];

export const problem: Problem = {
  Statement,
  Explanation,
  starter: { title: "Your answer", sources: sourcesOf(files, "starter"), calls },
  solution: sourcesOf(files, "solution"),
  hints: [
    "`bodyToFlux` throws the headers away. Which method keeps them?",
    "Give `uri` a function. Inside it, an `if` can add `genre`.",
    'Use `queryParam("q", "{words}")`, and pass the words to `build`. Then `toEntityList` gives `getHeaders().getFirst("X-Total-Count")` and `getBody()`.',
  ],
  checks: [
    {
      title: "Gives the total and two titles",
      scenario: { calls },
      expectations: [
        sendsQuery(SEARCH, "size", ["2"], "Send one request, and ask for two films."),
        answers(["32 found: The Golden Kite, The Golden Kite 2"], TOTAL),
      ],
    },
    {
      title: "Narrows the search to a genre",
      scenario: { calls: [get("/cinema/search?words=last%20river&genre=comedy")] },
      expectations: [
        sendsQuery(SEARCH, "genre", ["comedy"], "Pass the caller's genre on."),
        answers(["6 found: The Last River 3, The Last River 8"], TOTAL),
      ],
    },
    {
      title: "Passes on words with special characters",
      scenario: {
        calls: AWKWARD.map((words) => get(`/cinema/search?words=${encodeURIComponent(words)}`)),
      },
      expectations: [
        sendsQuery(SEARCH, "q", AWKWARD, ENCODING),
        answers(["0 found", "0 found"], "With no match, there is no colon."),
      ],
    },
  ],
};
