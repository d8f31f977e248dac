// Every name that a program can use without importing it. The editor's declarations come from here.
// A name that is added here, not to the core, also goes in sandbox/bundle-choice.ts.
export * from "./core-globals.ts";
export * from "../spring/web-globals.ts";
export * from "../spring/kafka/globals.ts";
export * from "../spring/data/globals.ts";
export * from "../spring/resilience/globals.ts";
export * from "../spring/testing/globals.ts";
