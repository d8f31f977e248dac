/* The parts of the JDK and of SLF4J that print, tell the time or draw lots. */
import { BoxedDouble, type Long } from "../../jdk/boxed.ts";
import { stackTraceOf } from "../../jdk/causes.ts";
import { Throwable } from "../../jdk/exceptions.ts";
import { spread, within } from "../../jdk/lang/arrays.ts";
import { format } from "../../jdk/lang/formatter.ts";
import { NEW } from "../../jdk/lang/methods.ts";
import { text, textOrChars } from "../../jdk/lang/text.ts";
import { Random, UUID } from "../../jdk/util/random.ts";
import { enter, RunEnded } from "../../simulation/blocking.ts";
import { EPOCH } from "../../simulation/epoch.ts";
import { world } from "../../simulation/world.ts";
import type { ConsoleEntry } from "../../trace/trace.ts";
import { noteFate } from "../support/fate.ts";

type Level = ConsoleEntry["level"];

function log(line: string, level: Level): void {
  const current = enter();
  current.recorder.log({ text: line, level, source: "program", line: current.callSite() });
}

/** The console holds whole lines, so one that `print` left open is continued in place. */
const openLines = (): Partial<Record<Level, ConsoleEntry>> => ({});

function write(output: string, level: Level): void {
  const current = enter();
  const open = current.local(openLines);
  for (const [piece] of output.matchAll(/.*\n|.+/g)) {
    const line = piece.replace(/\n$/, "");
    const entry = open[level];
    if (entry) {
      current.spend("consoleText", line.length);
      entry.text += line;
    } else log(line, level);
    open[level] = piece === line ? (entry ?? current.trace.console.at(-1)) : undefined;
  }
}

function printStream(level: Level) {
  const shown = (value: unknown): string => textOrChars(noteFate(value, "printed"));
  const printf = (template: unknown, ...args: unknown[]): void =>
    write(format(template, ...args), level);
  return {
    print: (value: unknown) => write(shown(value), level),
    println: (value: unknown = "") => write(`${shown(value)}\n`, level),
    printf,
    format: printf,
    flush() {},
  };
}

export function now(): number {
  const current = world();
  current.spend("clockReadings");
  if (current.ended) throw new RunEnded();
  return EPOCH + current.clock.now;
}

export const IO = printStream("info");

export const System = {
  out: IO,
  err: printStream("error"),
  currentTimeMillis: now,
  nanoTime: (): number => (now() - EPOCH) * 1e6,
  lineSeparator: (): string => "\n",
  arraycopy(from: unknown[], start: number, to: unknown[], at: number, length: number): void {
    from.slice(start, start + length).forEach((item, i) => (within(to, at + i)[at + i] = item));
  },
};

/** A last argument that is an exception fills no `{}`: it follows the message. */
function logAt(level: Level) {
  return (template: unknown, ...given: unknown[]): void => {
    const args = spread(given);
    const error = args.at(-1) instanceof Throwable ? (args.pop() as Throwable) : undefined;
    const message = text(template).replace(/\{\}/g, (slot) =>
      args.length > 0 ? text(noteFate(args.shift(), "printed")) : slot,
    );
    log(message, level);
    if (error) world().recorder.log({ text: stackTraceOf(error), level, source: "framework" });
  };
}

/** At Spring Boot's default level, INFO. */
const LOGGER = {
  trace() {},
  debug() {},
  info: logAt("info"),
  warn: logAt("warn"),
  error: logAt("error"),
  isTraceEnabled: () => false,
  isDebugEnabled: () => false,
  isInfoEnabled: () => true,
  isWarnEnabled: () => true,
  isErrorEnabled: () => true,
};

export const LoggerFactory = { getLogger: () => LOGGER };

const seeded = (seed: Long = Math.floor(world().random() * 2 ** 48)): Random => new Random(seed);
const sharedRandom = (): Random => world().local(newShared);
const newShared = (): Random => seeded();

export const RANDOMNESS = {
  Random: { [NEW]: seeded },
  ThreadLocalRandom: { current: sharedRandom },
  UUID: { fromString: UUID.fromString, randomUUID: () => UUID.drawnFrom(sharedRandom()) },
};

export const random = (): BoxedDouble => new BoxedDouble(world().random());

export function shuffle(list: unknown[], source = sharedRandom()): void {
  for (let i = list.length - 1; i > 0; i--) {
    const j = source.nextInt(i + 1);
    [list[i], list[j]] = [list[j], list[i]];
  }
}
