import type { Shape, Tone } from "../rows/row.ts";
import type { Diagram } from "./diagram.ts";
import { textWidth } from "./text.ts";

type Sign = Shape | "queue" | "body" | "failing" | "band" | "stretch";

export interface LegendEntry {
  sign: Sign;
  tone: Tone;
  text: string;
  x: number;
  y: number;
}

/** Only signs that the diagram does not label need explaining. */
const MEANINGS: [Sign, Tone, string][] = [
  ["assemble", "plain", "built"],
  ["subscribe", "plain", "subscribe"],
  ["demand", "accent", "demand"],
  ["value", "value", "value"],
  ["complete", "success", "complete"],
  ["empty", "warning", "empty"],
  ["error", "error", "error"],
  ["cancel", "warning", "cancel"],
  ["drop", "warning", "dropped"],
  ["commit", "success", "commit"],
  ["work", "value", "work"],
  ["hold", "warning", "thread held"],
  ["queue", "plain", "queued"],
  ["body", "success", "reading the body"],
  ["chunk", "success", "chunk"],
  ["failing", "error", "failing"],
  ["band", "plain", "one instant, in order"],
  ["stretch", "plain", "not to scale"],
];

export const SIGN_WIDTH = 22;
const LINE_HEIGHT = 20;
const MARGIN = 12;

export function layOutLegend(diagram: Diagram): { entries: LegendEntry[]; height: number } {
  const signs = signsOf(diagram);
  const entries: LegendEntry[] = [];
  let [x, y] = [MARGIN, LINE_HEIGHT / 2 + 4];
  for (const [sign, tone, text] of MEANINGS.filter(([sign]) => signs.has(sign))) {
    const width = SIGN_WIDTH + textWidth(text);
    if (x + width > diagram.width - MARGIN) [x, y] = [MARGIN, y + LINE_HEIGHT];
    entries.push({ sign, tone, text, x, y });
    x += width + 14;
  }
  return { entries, height: entries.length > 0 ? y + LINE_HEIGHT / 2 + 4 : 0 };
}

function signsOf({ rows, axis }: Diagram): Set<Sign> {
  const signs = new Set<Sign>();
  for (const { row } of rows) {
    let last: Shape | undefined;
    for (const { shape } of row.marks) if (shape !== last) signs.add((last = shape));
    for (const { from, to, queuedUntil = from.at, bodyFrom = to.at } of row.spans) {
      if (queuedUntil > from.at) signs.add("queue");
      if (bodyFrom < to.at) signs.add("body");
    }
    if (row.load?.peakQueued) signs.add("queue");
    if (row.load?.levels.some(({ failing }) => failing > 0)) signs.add("failing");
  }
  if (signs.size > 0 && axis.instants.some(({ left, right }) => right > left)) signs.add("band");
  if (axis.instants.some(({ isStretched }) => isStretched)) signs.add("stretch");
  return signs;
}
