// Every name that a program can use without importing it. The editor's declarations come from here.
export { Duration } from "../jdk/duration.ts";
export { Double, listOf, record } from "../jdk/record.ts";
export { console } from "./console.ts";
