/**
 * Text in a diagram is monospaced, so that layout can measure it without a browser. This is the
 * advance of the widest common font at the 11.5px that diagram.css sets.
 */
export const CHARACTER_WIDTH = 7.1;

const WIDE = /[\u{1100}-\u{11ff}\u{2600}-\u{27bf}\u{2b00}-\u{10ffff}]/u;

function widthOf(character: string): number {
  return WIDE.test(character) ? 2.2 * CHARACTER_WIDTH : CHARACTER_WIDTH;
}

export function textWidth(text: string): number {
  if (!WIDE.test(text)) return text.length * CHARACTER_WIDTH;
  return [...text].reduce((sum, character) => sum + widthOf(character), 0);
}

/** The text on one line, cut short with an ellipsis. Empty where too little of it would be left. */
export function fitText(text: string, room: number): string {
  const line = text.replace(/\s+/g, " ");
  if (textWidth(line) <= room) return line;
  let kept = "";
  let used = CHARACTER_WIDTH;
  for (const character of line) {
    used += widthOf(character);
    if (used > room) break;
    kept += character;
  }
  return kept.length < 3 ? "" : `${kept.trimEnd()}…`;
}

/** Like `fitText`, but keeps both ends: paths differ at their ends. */
export function fitName(name: string, room: number): string {
  const length = Math.floor(room / CHARACTER_WIDTH);
  if (textWidth(name) <= room || !name.includes("/") || length < 12) return fitText(name, room);
  const head = name.slice(0, Math.min(name.indexOf("/"), Math.floor(length / 3)));
  const tail = name.slice(head.length + 1 - length);
  return fitText(`${head}…${tail.slice(Math.max(0, tail.indexOf("/")))}`, room);
}

/** Text at its place. `x` is its left edge. */
export interface Label {
  text: string;
  x: number;
}
