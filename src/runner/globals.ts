// Every name that a program can use without importing it. The editor's declarations come from here.
export { Duration } from "../jdk/duration.ts";
export { Double, listOf, record } from "../jdk/record.ts";
export { console } from "./support/console.ts";
export { clearInterval, clearTimeout, setInterval, setTimeout } from "./support/timers.ts";
export { Optional } from "../jdk/optional.ts";
export { TimeUnit } from "../jdk/time-unit.ts";
export { CompletableFuture } from "../reactor/concurrent/completable-future.ts";
