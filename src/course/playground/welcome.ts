import type { Example } from "../schema.ts";
import java from "./welcome.java?raw";
import typescript from "./welcome.program.ts?raw";

/** The program on the first screen, and the one that an empty playground starts from. */
export const welcome: Example = { title: "Three films at once", sources: { typescript, java } };
