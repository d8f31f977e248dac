import { INDENT, NAME_HEIGHT, NAME_MARGIN, type PlacedRow } from "../layout/diagram.ts";
import { fitName, fitText, textWidth } from "../layout/text.ts";

interface Props {
  placed: PlacedRow;
  gutter: number;
  width: number;
}

/** Where a row's name stands: beside its lane, or above it on a narrow screen. */
export function nameBox({ placed: { row, baseline, height }, gutter, width }: Props) {
  if (row.isHeading) return { x: 12, y: baseline, room: width - 24, width, height };
  const x = NAME_MARGIN + row.depth * INDENT;
  if (gutter === 0)
    return { x, y: NAME_HEIGHT / 2 + 4, room: width - x - 8, width, height: NAME_HEIGHT };
  return { x, y: row.load ? height / 2 : baseline, room: gutter - x - 4, width: gutter, height };
}

export function RowName(props: Props) {
  const { row, height } = props.placed;
  const { x, y, room } = nameBox(props);
  const name = (row.isHeading ? fitText : fitName)(row.label, room);
  const isInline = props.gutter === 0;
  const offset = isInline ? textWidth(name) + 8 : 0;
  const caption = fitText(row.caption ?? "", room - offset);
  const lift = caption && !isInline ? 7.5 : 0;
  const guides = Array.from({ length: isInline ? 0 : row.depth }, (_, level) => {
    return `M${NAME_MARGIN - 11 + level * INDENT},0v${height}`;
  });
  const kind = row.isTitle ? "tl-title" : row.isHeading ? "tl-heading" : "tl-name";
  return (
    <>
      {guides.length > 0 && <path className="tl-guide" d={guides.join("")} />}
      {row.fold && (
        <path
          className="tl-chevron"
          d={row.fold.isOpen ? "M-3.5,-2L0,2L3.5,-2" : "M-2,-3.5L2,0L-2,3.5"}
          transform={`translate(${x - 11} ${y - lift})`}
        />
      )}
      <text className={kind} x={x} y={y - lift}>
        {name}
      </text>
      {caption && (
        <text className="tl-caption" x={x + offset} y={y + lift}>
          {caption}
        </text>
      )}
    </>
  );
}
