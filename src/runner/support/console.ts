import { stringOf } from "../../jdk/format.ts";
import { enter } from "../../simulation/blocking.ts";
import type { ConsoleEntry } from "../../trace/trace.ts";

function print(level: ConsoleEntry["level"], values: unknown[]): void {
  const current = enter();
  const text = values.map((value) => stringOf(value)).join(" ");
  current.recorder.log({ text, level, source: "program", line: current.callSite() });
}

/** The run's console. Values print as they do in Java, with a space between them. */
export const console = {
  /** Prints a line, like `System.out.println`. */
  log: (...values: unknown[]): void => print("info", values),
  /** The same as `log`. */
  info: (...values: unknown[]): void => print("info", values),
  /** The same as `log`. */
  debug: (...values: unknown[]): void => print("info", values),
  /** Prints a line as a warning. */
  warn: (...values: unknown[]): void => print("warn", values),
  /** Prints a line as an error, like `System.err.println`. */
  error: (...values: unknown[]): void => print("error", values),
};
