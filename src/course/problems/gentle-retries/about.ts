import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Retries That Do No Harm",
  summary:
    "Write a policy that backs off, spreads callers out, and leaves hopeless requests alone.",
  level: "medium",
  kind: "write it",
};
