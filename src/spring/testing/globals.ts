// The test libraries' names that a program can use without importing them.
export { AssertionError } from "../../jdk/lang/exceptions.ts";
export { assertThat, assertThatThrownBy } from "./assertions/assert-that.ts";
export { BlockHound, BlockingOperationError } from "./block-hound.ts";
export { test } from "./results.ts";
export { StepVerifier } from "./steps/step-verifier.ts";
export { WebTestClient } from "./web/test-client.ts";
