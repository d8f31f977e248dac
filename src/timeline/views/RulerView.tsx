import { formatTime } from "../format.ts";
import type { Diagram } from "../layout/diagram.ts";
import { PLOT_MARGIN } from "../layout/marks.ts";
import { clamp } from "../layout/search.ts";
import { textWidth } from "../layout/text.ts";
import type { Ruler } from "../layout/ticks.ts";
import { Zigzag } from "./Glyph.tsx";

export const RULER_HEIGHT = 30;

const LINE = RULER_HEIGHT - 3.5;

interface Props {
  diagram: Diagram;
  ruler: Ruler;
  cursor?: { at: number; x: number };
}

export function RulerView({ diagram: { gutter, width, axis }, ruler, cursor }: Props) {
  const isOnScreen = cursor !== undefined && cursor.x > -1 && cursor.x < axis.width + 1;
  const flag = isOnScreen ? flagOf(cursor, axis.width) : undefined;
  const ticks = ruler.ticks.filter(
    ({ label }) =>
      !flag ||
      label.x > flag.left + flag.width + 2 ||
      label.x + textWidth(label.text) < flag.left - 2,
  );
  const gaps = ruler.stretches.map(({ left, right }) => `H${left}M${right},${LINE}`);
  return (
    <svg className="tl-plot" x={gutter} width={width - gutter} height={RULER_HEIGHT}>
      <rect className="tl-reach" width={width} height={RULER_HEIGHT} />
      <g transform={`translate(${PLOT_MARGIN})`}>
        {ruler.bands.map(({ left, right }, index) => (
          <rect
            key={index}
            className="tl-band"
            x={left}
            y={3}
            width={right - left}
            height={RULER_HEIGHT + 6}
            rx={6}
          />
        ))}
        <path className="tl-axis" d={`M${-PLOT_MARGIN},${LINE}${gaps.join("")}H${width}`} />
        {ruler.stretches.map((stretch, index) => (
          <Zigzag key={index} {...stretch} y={LINE} />
        ))}
        <path
          className="tl-axis"
          d={ticks.map(({ x, isBand }) => (isBand ? "" : `M${x},${LINE - 4}v8`)).join("")}
        />
        {ticks.map(({ label }) => (
          <text key={label.text} className="tl-caption" x={label.x} y={14}>
            {label.text}
          </text>
        ))}
        {flag && (
          <g className="tl-flag">
            <path className="tl-cursor" d={`M${flag.x},14V${RULER_HEIGHT}`} />
            <rect x={flag.left} y={5} width={flag.width} height={18} rx={5} />
            <text x={flag.left + 6} y={14}>
              {flag.text}
            </text>
          </g>
        )}
      </g>
    </svg>
  );
}

function flagOf({ at, x }: { at: number; x: number }, plotWidth: number) {
  const text = formatTime(Math.floor(at));
  const width = textWidth(text) + 12;
  return {
    x,
    text,
    width,
    left: clamp(x - width / 2, 1 - PLOT_MARGIN, plotWidth + PLOT_MARGIN - 1 - width),
  };
}
