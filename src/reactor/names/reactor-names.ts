/*
 * Reactor's own class names show in what it prints: a printed publisher, a timeout's message and
 * `log()`. Each row of the tables has a call (a factory starts with a dot), the class that it
 * builds (`^` before a source, `*` after a `Fuseable` one) and the class of its subscription
 * (`-` for that of the stage above). After a `|` come the two that it builds on a `Fuseable`
 * stage, if they differ.
 */
import type { Maker } from "../core/stage.ts";
import { FLUX_CLASSES } from "./flux-classes.ts";
import { MONO_CLASSES } from "./mono-classes.ts";

interface Built {
  className: string;
  isSource?: boolean;
  isFuseable: boolean;
  subscription: string;
}

const TABLES = { Mono: MONO_CLASSES, Flux: FLUX_CLASSES };
const NOT_IN_A_STEP_NAME = /Mono|Flux|Publisher|Fuseable/g;
const UNNAMED = "Subscription";

function rowOf({ name, type, upstream }: Maker): string | undefined {
  const isFactory = name.includes(".");
  const table = TABLES[isFactory ? type : (upstream?.type ?? "Flux")];
  const key = `\n${isFactory ? name.slice(name.indexOf(".")) : name} `;
  const start = table.indexOf(key);
  return start < 0 ? undefined : table.slice(start + key.length, table.indexOf("\n", start + 1));
}

function builtOn(above: Built | undefined, maker: Maker): Built {
  const [plain, fused = plain] = rowOf(maker)?.split(" | ") ?? [`${maker.type} ${UNNAMED}`];
  const [, caret, className, star, own] = /^(\^?)(\w+)(\*?) (.*)$/.exec(
    above?.isFuseable ? fused : plain,
  )!;
  const subscription = own === "-" ? (above?.subscription ?? UNNAMED) : own;
  return { className, isSource: caret !== "", isFuseable: star !== "", subscription };
}

/** The calls that led to a stage, from the source down. */
function lineOf(maker: Maker | undefined): Maker[] {
  const makers = [];
  for (let each = maker; each; each = each.upstream) makers.push(each);
  return makers.reverse();
}

export function builtBy(maker: Maker | undefined): Built {
  const unknown = { className: "Flux", isFuseable: false, subscription: UNNAMED };
  return lineOf(maker).reduce<Built | undefined>(builtOn, undefined) ?? unknown;
}

/** What `name()` called the chain, or else Reactor's word for its last stage. */
export function stepNameOf(maker: Maker | undefined): string {
  const label = lineOf(maker).findLast((each) => each.label)?.label;
  if (label) return label;
  if (maker?.step) return maker.step;
  if (maker?.name === "flux") return `FluxFromMono(${stepNameOf(maker.upstream)})`;
  const { className, isSource } = builtBy(maker);
  if (isSource) return `source(${className})`;
  const word = className.replace(NOT_IN_A_STEP_NAME, "");
  return word.charAt(0).toLowerCase() + word.slice(1);
}
