import type { ReactNode } from "react";
import type { Cursor } from "../layout/cursor.ts";
import type { Diagram, PlacedRow } from "../layout/diagram.ts";
import { PLOT_MARGIN } from "../layout/marks.ts";
import type { Ruler } from "../layout/ticks.ts";
import type { Viewport } from "../layout/viewport.ts";
import type { Selection } from "../state.ts";
import { RowName } from "./RowName.tsx";
import { RowLinks, RowMarks, RowSpans } from "./RowPlot.tsx";

export interface RowsProps {
  diagram: Diagram;
  rows: PlacedRow[];
  viewport: Viewport;
  ruler: Ruler;
  cursor?: Cursor;
  cursorX?: number;
  selection?: Selection;
  /** The steps that led to the selection. */
  causes?: ReadonlySet<number>;
  line?: number;
  onSelect?: (selection: Selection) => void;
}

/** Some rows of a diagram, in layers, at their own heights. */
export function Rows(props: RowsProps) {
  const { diagram, rows, viewport, ruler, cursor, cursorX, selection, line, onSelect } = props;
  const { width, gutter } = diagram;
  const top = rows[0]?.top ?? 0;
  const height = (rows.at(-1)?.top ?? 0) + (rows.at(-1)?.height ?? 0) + 6 - top;
  const plotOf = (placed: PlacedRow) => ({ diagram, placed, ...viewport });
  const selecting = ({ run }: PlacedRow) => ({
    selected: selection?.run === run ? selection.target : undefined,
    onSelect,
  });
  const isLit = ({ run, row }: PlacedRow) =>
    run === 0 && line !== undefined && row.lines.includes(line);
  const lanes = rows.filter(({ row }) => !row.isHeading);
  const inPlot = (layer: ReactNode) => (
    <svg className="tl-plot" x={gutter} y={top} width={width - gutter} height={height}>
      <g transform={`translate(${PLOT_MARGIN} ${-top})`}>{layer}</g>
    </svg>
  );

  return (
    <>
      {inPlot(
        <>
          <rect className="tl-reach" x={-PLOT_MARGIN} y={top} width={width} height={height} />
          {ruler.bands.map(({ left, right }, index) => (
            <rect
              key={index}
              className="tl-band"
              x={left}
              y={top}
              width={right - left}
              height={height}
            />
          ))}
          <path
            className="tl-grid"
            d={ruler.ticks
              .map(({ x, isBand }) => (isBand ? "" : `M${x},${top}v${height}`))
              .join("")}
          />
        </>,
      )}
      {rows.map((placed) => (
        <g key={placed.key} className="tl-row" transform={`translate(0 ${placed.top})`}>
          {placed.row.isTitle && (
            <rect className="tl-title-ground" width={width} height={placed.height} />
          )}
          {isLit(placed) && <rect className="tl-lit" width={width} height={placed.height} />}
          {placed.row.isApart && placed.top > 0 && (
            <path className="tl-rule" d={`M0,.5H${width}`} />
          )}
        </g>
      ))}
      {inPlot(
        <>
          {lanes.map((placed) => (
            <RowLinks key={placed.key} {...plotOf(placed)} />
          ))}
          {lanes.map((placed) => (
            <RowSpans key={placed.key} {...plotOf(placed)} {...selecting(placed)} />
          ))}
          {cursorX !== undefined && (
            <>
              <rect
                className="tl-veil"
                x={Math.max(cursorX, -PLOT_MARGIN)}
                y={top}
                width={width}
                height={height}
              />
              <path className="tl-cursor" d={`M${cursorX},${top}v${height}`} />
            </>
          )}
          {lanes.map((placed) => (
            <RowMarks
              key={placed.key}
              {...plotOf(placed)}
              {...selecting(placed)}
              cursor={cursor}
              causes={selection?.run === placed.run ? props.causes : undefined}
            />
          ))}
        </>,
      )}
      {rows.map((placed) => (
        <g key={placed.key} className="tl-row" transform={`translate(0 ${placed.top})`}>
          <RowName placed={placed} gutter={gutter} width={width} />
        </g>
      ))}
    </>
  );
}
