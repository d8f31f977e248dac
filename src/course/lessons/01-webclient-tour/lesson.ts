import { examplesIn, get } from "../../authoring.ts";
import type { Lesson } from "../../schema.ts";
import { quiz } from "./quiz.ts";
import Text from "./text.mdx";

const files = import.meta.glob<string>("./examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const postReview = { method: "POST", path: "/cinema/review/silent-orbit" };

const examples = examplesIn(files, "examples", {
  rating: { title: "One rating", calls: [get("/cinema/rating/monsoon-express")] },
  top: { title: "The top two films", calls: [get("/cinema/top")] },
  compare: {
    title: "Two ratings at once",
    calls: [get("/cinema/compare/monsoon-express/silent-orbit")],
  },
  "safe-rating": {
    title: "A rating with a fallback",
    calls: ["silent-orbit", "ghost", "slow-film"].map((film) => get(`/cinema/safe-rating/${film}`)),
  },
  retry: {
    title: "Trying again",
    faults: [{ endpoint: "GET cinego.test/ratings/{movie}", failFirst: 2 }],
  },
  review: { title: "Posting a review", calls: [postReview] },
  "never-subscribed": { title: "Mistake: the review that is never sent", calls: [postReview] },
  "result-ignored": {
    title: "Mistake: the timeout that does nothing",
    calls: [get("/cinema/rating/slow-film")],
  },
  "in-turn": { title: "Mistake: waiting twice" },
});

const ghost = {
  ...examples.rating,
  title: "A film that does not exist",
  calls: [get("/cinema/rating/ghost")],
};

export const lesson: Lesson = { Text, examples: { ...examples, ghost }, quiz };
