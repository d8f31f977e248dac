import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Book and Point to the Ticket",
  summary: "Send a JSON body with two headers, and answer 201 with the address of the new ticket.",
  level: "medium",
  kind: "write it",
};
