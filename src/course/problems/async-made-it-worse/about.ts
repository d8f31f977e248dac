import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox: Async Made It Worse",
  summary: "Serve more users at once than Tomcat has threads, without changing the server.",
  level: "easy",
  kind: "make it faster",
};
