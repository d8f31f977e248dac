import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CineGo: It Worked in the Test",
  summary: "An endpoint passes its tests and runs on Spring MVC, but answers 500 on WebFlux.",
  level: "easy",
  kind: "fix the bug",
};
