import { memo, useMemo } from "react";
import { xOfPoint } from "../layout/axis.ts";
import { CHART_HEIGHT, chartPaths } from "../layout/chart.ts";
import type { Cursor } from "../layout/cursor.ts";
import { BRACKET_HEIGHT, type Diagram, drawnCause, type PlacedRow } from "../layout/diagram.ts";
import { type PlacedMark, placeMarks } from "../layout/marks.ts";
import { placeSpans } from "../layout/spans.ts";
import { fitText } from "../layout/text.ts";
import { toScreen } from "../layout/viewport.ts";
import {
  isSameTarget,
  type Mark,
  type Point,
  type Span,
  type Target,
  targetOf,
} from "../rows/row.ts";
import type { Selection } from "../state.ts";
import { CrowdView, type Emphasis, MarkView } from "./MarkView.tsx";
import { SpanView } from "./SpanView.tsx";

/** The viewport comes as two numbers, so that a row which has not moved is not drawn again. */
export interface PlotProps {
  diagram: Diagram;
  placed: PlacedRow;
  from: number;
  zoom: number;
}

interface Selecting {
  selected?: Target;
  onSelect?: (selection: Selection) => void;
}

function scaleOf({ diagram, placed, from, zoom }: PlotProps) {
  return (point: Point) => toScreen({ from, zoom }, xOfPoint(diagram.axis, placed.run, point));
}

/** What lasts: lifelines, bars, brackets and charts. */
export const RowSpans = memo(function RowSpans(props: PlotProps & Selecting) {
  const { diagram, placed, selected, onSelect } = props;
  const { row, run, top, baseline } = placed;
  const xOf = scaleOf(props);
  const { width } = diagram.axis;
  const draw = (spans: Span[]) =>
    placeSpans(spans, xOf, width).map((own, index) => {
      const { target } = own.span;
      const select = target && (() => onSelect?.({ run, target }));
      return (
        <SpanView
          key={index}
          placed={own}
          isSelected={isSameTarget(target, selected)}
          onSelect={select}
        />
      );
    });
  const chart = row.load && chartPaths(row.load, (at) => xOf({ at }), width);
  return (
    <g transform={`translate(0 ${top + baseline})`}>
      {draw(row.spans)}
      {row.brackets?.map((level, index) => (
        <g key={index} transform={`translate(0 ${-5 - (index + 1) * BRACKET_HEIGHT})`}>
          {draw(level)}
        </g>
      ))}
      {row.load && chart && (
        <g data-tone="value">
          <path className="tl-queue" d={chart.queued} />
          <path className="tl-bar" d={chart.running} />
          <path className="tl-failing" d={chart.failing} />
          <text y={-CHART_HEIGHT - 12}>{fitText(row.load.summary, width)}</text>
        </g>
      )}
    </g>
  );
});

interface MarksProps extends PlotProps, Selecting {
  cursor?: Cursor;
  causes?: ReadonlySet<number>;
}

/** What happens at a moment. Links to causes are a layer of their own, beneath every row's marks. */
export function RowMarks({ diagram, placed, from, zoom, cursor, ...rest }: MarksProps) {
  const layout = useMemo(() => {
    const xOf = scaleOf({ diagram, placed, from, zoom });
    return placeMarks(placed.row.marks, xOf, diagram.axis.width);
  }, [diagram, placed, from, zoom]);
  const reached = layout.marks.filter(({ mark }) => hasHappened(mark, placed.run, cursor)).length;
  return <Marks layout={layout} placed={placed} reached={reached} {...rest} />;
}

function hasHappened({ at, step }: Mark, run: number, cursor: Cursor | undefined): boolean {
  if (!cursor) return true;
  return run === 0 && step !== undefined ? step <= cursor.step : at <= cursor.at;
}

const Marks = memo(function Marks(
  props: Omit<MarksProps, "diagram" | "from" | "zoom"> & {
    layout: ReturnType<typeof placeMarks>;
    reached: number;
  },
) {
  const { layout, placed, reached, selected, causes, onSelect } = props;
  const emphasisOf = ({ mark }: PlacedMark, index: number): Emphasis => {
    const isOwn = mark.step !== undefined;
    if (selected && isOwn && isSameTarget(targetOf(mark), selected)) return "selected";
    if (isOwn && causes?.has(mark.step!)) return "cause";
    return index < reached ? undefined : "future";
  };
  const select = (mark: Mark) => onSelect?.({ run: placed.run, target: targetOf(mark)! });
  return (
    <g transform={`translate(0 ${placed.top + placed.baseline})`}>
      {layout.crowds.map((crowd, index) => (
        <CrowdView key={index} crowd={crowd} onSelect={() => select(crowd.typical)} />
      ))}
      {layout.marks.map((own, index) => (
        <MarkView
          key={index}
          placed={own}
          emphasis={emphasisOf(own, index)}
          onSelect={() => select(own.mark)}
        />
      ))}
    </g>
  );
});

/** A line to each mark from the one that caused it, where that is in another lane. */
export const RowLinks = memo(function RowLinks(props: PlotProps) {
  const { diagram, placed } = props;
  const { run, top, baseline } = placed;
  const xOf = scaleOf(props);
  const y = top + baseline;
  const links = placeMarks(placed.row.marks, xOf, diagram.axis.width).marks.flatMap(
    ({ mark, x, radius }) => {
      const step = radius > 4 ? drawnCause(diagram, run, mark) : undefined;
      if (step === undefined) return [];
      const source = diagram.rows[diagram.rowOfStep[run][step]];
      if (source === placed) return [];
      const [fromX, fromY] = [xOf({ at: mark.at, step }), source.top + source.baseline];
      const turn = fromY + Math.sign(y - fromY) * 16;
      return `M${fromX},${fromY}Q${fromX},${turn} ${(fromX + x) / 2},${turn}T${x},${2 * turn - fromY}V${y}`;
    },
  );
  return links.length > 0 && <path className="tl-link" d={links.join("")} />;
});
