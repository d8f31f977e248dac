import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "A Cache That Can Fail",
  summary: "Spare the ratings service with Redis, without making Redis a new way to go down.",
  level: "hard",
  kind: "survive the outage",
};
