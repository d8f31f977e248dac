import { type LegendEntry, SIGN_WIDTH } from "../layout/legend.ts";
import { Glyph, Zigzag } from "./Glyph.tsx";

export function Legend({ entries }: { entries: LegendEntry[] }) {
  return entries.map(({ sign, tone, text, x, y }) => (
    <g key={sign} data-tone={tone} transform={`translate(${x} ${y})`}>
      <Swatch sign={sign} />
      <text className="tl-caption" x={SIGN_WIDTH - 2}>
        {text}
      </text>
    </g>
  ));
}

function Swatch({ sign }: Pick<LegendEntry, "sign">) {
  switch (sign) {
    case "stretch":
      return <Zigzag left={0} right={16} y={0} />;
    case "band":
    case "queue":
    case "body":
    case "failing":
      return <rect className={`tl-${sign} tl-swatch`} y={-6} width={15} height={12} rx={3} />;
    case "chunk":
      return <path className="tl-glyph" d="M8,-4v8" />;
    default:
      return (
        <Glyph
          shape={sign}
          x={sign === "hold" ? 4 : 8}
          scale={sign === "value" || sign === "work" ? 0.6 : 0.85}
        />
      );
  }
}
