import type { PlacedSpan } from "../layout/spans.ts";
import { textWidth } from "../layout/text.ts";

interface Props {
  placed: PlacedSpan;
  isSelected: boolean;
  onSelect?: () => void;
}

const HALF = 11;

export function SpanView({ placed, isSelected, onSelect }: Props) {
  const { span, left, right, label } = placed;
  return (
    <g
      className="tl-span"
      data-look={span.look}
      data-tone={span.tone}
      data-emphasis={isSelected ? "selected" : undefined}
      onClick={onSelect}
    >
      {span.look === "bar" || span.look === "held" ? <Bar {...placed} /> : <Line {...placed} />}
      {isSelected && span.look !== "bracket" && (
        <rect
          className="tl-ring"
          x={left - 3}
          y={-HALF - 3}
          width={right - left + 6}
          height={2 * HALF + 6}
          rx={7}
        />
      )}
      {label && <text x={label.x}>{label.text}</text>}
      {span.labels && label?.text !== span.labels[0] && <title>{span.labels[0]}</title>}
    </g>
  );
}

function Bar({ left, right, sent, responded }: PlacedSpan) {
  const between = (from: number, to: number) => ({
    x: from,
    y: -HALF,
    width: to - from,
    height: 2 * HALF,
  });
  return (
    <>
      {sent > left && <rect className="tl-queue" {...between(left, sent)} rx={4} />}
      {right > sent && <rect className="tl-bar" {...between(sent, right)} rx={4} />}
      {right > responded && <rect className="tl-body" {...between(responded, right)} rx={4} />}
    </>
  );
}

/** A line from end to end, with a gap for its label. A bracket's ends turn down. */
function Line({ span, left, right, label }: PlacedSpan) {
  const isInside = label !== undefined && label.x > left && label.x < right;
  const gap = isInside ? `H${label.x - 4}M${label.x + textWidth(label.text) + 4},0` : "";
  const path =
    span.look === "bracket" ? `M${left},7V0${gap}H${right}V7` : `M${left},0${gap}H${right}`;
  return <path className="tl-line" d={path} />;
}
