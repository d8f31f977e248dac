import type { Throwable } from "./exceptions.ts";

/** An exception and its causes, outermost first. */
export function causesOf(error: Throwable): Throwable[] {
  const causes = new Set([error]);
  for (const cause of causes) causes.add(cause.getCause() ?? cause);
  return [...causes];
}

/** A stack trace, which has no frames here. */
export function stackTraceOf(error: Throwable): string {
  return causesOf(error).join("\nCaused by: ");
}
