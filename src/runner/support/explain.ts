import { Throwable } from "../../jdk/exceptions.ts";
import { stringOf } from "../../jdk/format.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import { didYouMean } from "./near-match.ts";
import { WITHHELD } from "./withheld.ts";

const LONGEST_MESSAGE = 2000;
const MOST_CAUSES = 3;
const STACK_OVERFLOW = /call stack size|too much recursion/;

/** Words what a program threw and nothing caught. `names` lists those that it could have used. */
export function explain(thrown: unknown, names: () => Iterable<string>): string {
  if (thrown instanceof UsageError) return thrown.message;
  if (thrown instanceof Throwable) return withCauses(thrown);
  if (!(thrown instanceof Error)) return `The program threw ${stringOf(thrown, LONGEST_MESSAGE)}`;
  if (STACK_OVERFLOW.test(thrown.message)) {
    return "StackOverflowError: calls are nested past the stack's limit. Does a recursion never end?";
  }
  const unknown = thrown instanceof ReferenceError && /^(\S+) is not defined/.exec(thrown.message);
  return unknown ? explainUnknown(unknown[1], names()) : stringOf(thrown, LONGEST_MESSAGE);
}

function withCauses(error: Throwable): string {
  const chain = [error];
  for (let cause = error.getCause(); cause; cause = cause.getCause()) {
    if (chain.push(cause) > MOST_CAUSES) break;
  }
  return chain.map((link) => stringOf(link, LONGEST_MESSAGE)).join("\nCaused by: ");
}

function explainUnknown(name: string, names: Iterable<string>): string {
  const reason = WITHHELD.get(name);
  if (reason) return `${name} is not simulated in Fluxlab: ${reason}.`;
  return `${name} is not defined in the program, and is not simulated in Fluxlab.${didYouMean(name, names)}`;
}
