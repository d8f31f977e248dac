import type { Shape } from "../rows/row.ts";

const circle = (radius: number) =>
  `M${-radius},0a${radius},${radius} 0 1 0 ${2 * radius},0a${radius},${radius} 0 1 0 ${-2 * radius},0`;

/** Drawn for a radius of 10. Circle, bar and cross are those of Reactor's own diagrams. */
const PATHS: Record<Shape, string> = {
  assemble: "M-4,-4h8v8h-8z",
  subscribe: "M0,-5.5L5,4H-5z",
  demand: "M-4.5,0L0,-4.5L4.5,0M-4.5,5L0,.5L4.5,5",
  value: circle(10),
  complete: "M0,-9V9",
  empty: `${circle(5.5)}M-6.5,6.5L6.5,-6.5`,
  error: "M-4,-4L4,4M4,-4L-4,4",
  cancel: `${circle(6.5)}M-3,0H3`,
  drop: `${circle(6.5)}M0,-3V3M-2.5,.5L0,3L2.5,.5`,
  note: "M0,-6L6,0L0,6L-6,0z",
  commit: "M0,-5L5,0L0,5L-5,0z",
  waiting: `${circle(6.5)}M0,-3.5V0H3`,
  cut: "M-4,7L0,-7M1,7L5,-7",
  log: "M-7,-7h14v14h-14z",
  chunk: "",
  work: "M-7,-10h14a3,3 0 0 1 3,3v14a3,3 0 0 1 -3,3h-14a3,3 0 0 1 -3,-3v-14a3,3 0 0 1 3,-3z",
  hold: "M3,-4.5v9M7,-4.5v9",
};

export function Glyph({ shape, x, scale }: { shape: Shape; x: number; scale: number }) {
  if (shape === "chunk") return <path className="tl-glyph tl-chunk" d={`M${x},8v3`} />;
  const transform = `translate(${x.toFixed(1)}) scale(${scale.toFixed(2)})`;
  return <path className={`tl-glyph tl-${shape}`} d={PATHS[shape]} transform={transform} />;
}

/** The sign for time that is not to scale. */
export function Zigzag({ left, right, y }: { left: number; right: number; y: number }) {
  const teeth = Math.max(1, Math.round((right - left) / 8));
  const quarter = (right - left) / teeth / 4;
  const tooth = `l${quarter},-2.5l${2 * quarter},5l${quarter},-2.5`;
  return <path className="tl-zigzag" d={`M${left},${y}${tooth.repeat(teeth)}`} />;
}
