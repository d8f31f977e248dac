// The test libraries' classes that only a Java program uses.
export { Assertions } from "../assertions/junit.ts";
export { Mockito as ArgumentMatchers, Mockito } from "../mockito.ts";

/** The application is always served on its usual port. */
export const WebEnvironment = {
  MOCK: "MOCK",
  RANDOM_PORT: "RANDOM_PORT",
  DEFINED_PORT: "DEFINED_PORT",
  NONE: "NONE",
};

export const SpringBootTest = { WebEnvironment };
