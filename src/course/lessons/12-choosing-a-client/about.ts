import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Which client should you use?",
  summary:
    "Compare RestTemplate, RestClient, WebClient and HTTP interfaces by their threads, errors and timeouts.",
  part: "Calling services",
  problems: ["vanishing-reviews", "endless-eta", "patient-card"],
  explains: {},
};
