import { Duration } from "../../../jdk/duration.ts";
import { ServerSentEvent } from "../server-sent-event.ts";

/** The event that one block of a `text/event-stream` describes. */
export function eventFrom(
  lines: string[],
  decodeData: (data: string) => unknown,
): ServerSentEvent<unknown> {
  const valuesOf = (field: string): string[] =>
    lines
      .filter((line) => line.startsWith(`${field}:`))
      .map((line) => line.slice(field.length + 1));
  const lastOf = (field: string): string | undefined => valuesOf(field).at(-1)?.trim();
  const data = valuesOf("data").map((value) => value.replace(/^ /, ""));
  const comments = valuesOf("").map((value) => value.trim());
  const retry = lastOf("retry") ?? "";
  return new ServerSentEvent({
    id: lastOf("id"),
    event: lastOf("event"),
    retry: /^\d+$/.test(retry) ? Duration.ofMillis(Number(retry)) : undefined,
    comment: comments.length > 0 ? comments.join("\n") : undefined,
    data: data.length > 0 ? decodeData(data.join("\n")) : undefined,
  });
}
