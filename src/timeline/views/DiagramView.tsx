import { type CSSProperties, useEffect, useMemo, useRef, useState } from "react";
import { formatTime } from "../format.ts";
import { rowsBetween } from "../layout/diagram.ts";
import { layOutLegend } from "../layout/legend.ts";
import { locate } from "../layout/locate.ts";
import { PLOT_MARGIN } from "../layout/marks.ts";
import { layOutRuler } from "../layout/ticks.ts";
import type { Selection } from "../state.ts";
import type { Travel } from "../useTravel.ts";
import { Legend } from "./Legend.tsx";
import { RowButtons } from "./RowButtons.tsx";
import { Rows, type RowsProps } from "./Rows.tsx";
import { RULER_HEIGHT, RulerView } from "./RulerView.tsx";
import { handleKey, useGestures } from "./useGestures.ts";
import { useSize } from "./useSize.ts";
import "./diagram.css";

interface Props extends Pick<RowsProps, "diagram" | "cursor" | "selection" | "causes" | "line"> {
  travel: Travel;
  onSelect(selection: Selection): void;
  onFold(key: string, isOpen: boolean): void;
}

/** Rows this far outside the scrolled area are drawn too, so that Tab can reach the next one. */
const OVERSCAN = 80;

export function DiagramView({ travel, onFold, ...props }: Props) {
  const { diagram, cursor, selection, line, onSelect } = props;
  const { axis, width, gutter } = diagram;
  const { cursorX } = travel;
  const { from, zoom } = travel.viewport;
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const height = useSize(scroller, "clientHeight");
  const gestures = useGestures(frame, gutter + PLOT_MARGIN, travel);
  const ruler = useMemo(() => layOutRuler(axis, { from, zoom }), [axis, from, zoom]);
  const legend = useMemo(() => layOutLegend(diagram), [diagram]);
  const rows = rowsBetween(diagram, scrollTop - OVERSCAN, scrollTop + height + OVERSCAN);
  const duration = axis.instants.at(-1)!.at;

  const located = useMemo(
    () => selection && { ...selection, ...locate(diagram, selection.run, selection.target) },
    [diagram, selection],
  );
  const litRow = useMemo(
    () => diagram.rows.find(({ run, row }) => run === 0 && row.lines.includes(line!)),
    [diagram, line],
  );
  const wanted = located ? located.row : litRow;
  const [wantedTop, wantedHeight] = [wanted?.top, wanted?.height ?? 0];
  useEffect(() => {
    if (wantedTop === undefined) return;
    const element = scroller.current!;
    element.scrollTop = Math.min(
      wantedTop,
      Math.max(element.scrollTop, wantedTop + wantedHeight - height),
    );
  }, [wantedTop, wantedHeight, height]);

  return (
    <div
      className="tl-diagram"
      ref={frame}
      role="presentation"
      onKeyDown={(event) => handleKey(event, travel)}
      {...gestures}
    >
      <div
        className="tl-ruler"
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a range input is linear
        role="slider"
        tabIndex={0}
        aria-label="Time"
        aria-valuemin={0}
        aria-valuemax={duration}
        aria-valuenow={Math.floor(cursor?.at ?? duration)}
        aria-valuetext={
          cursor ? formatTime(Math.floor(cursor.at)) : `The end, ${formatTime(duration)}`
        }
      >
        <svg className="tl-drawing" width={width} height={RULER_HEIGHT} aria-hidden>
          <RulerView
            diagram={diagram}
            ruler={ruler}
            cursor={cursor && { at: cursor.at, x: cursorX! }}
          />
        </svg>
      </div>
      <div
        className="tl-scroller"
        ref={scroller}
        tabIndex={-1}
        onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
      >
        <div className="tl-sheet" style={{ height: diagram.height }}>
          <svg
            className="tl-drawing"
            width={width}
            height={diagram.height}
            role="img"
            aria-label="The diagram. The Events tab has it as text."
          >
            <Rows
              {...props}
              selection={located}
              rows={rows}
              viewport={travel.viewport}
              ruler={ruler}
              cursorX={cursorX}
            />
          </svg>
          <RowButtons diagram={diagram} rows={rows} onSelect={onSelect} onFold={onFold} />
        </div>
      </div>
      {zoom > 1 && (
        <input
          className="tl-pan"
          type="range"
          aria-label="Pan"
          max={1000}
          value={Math.round((1000 * from) / (axis.width - axis.width / zoom))}
          style={
            {
              marginLeft: gutter + PLOT_MARGIN,
              width: axis.width,
              "--thumb": `${Math.max(24, axis.width / zoom)}px`,
            } as CSSProperties
          }
          onKeyDown={(event) => event.stopPropagation()}
          onChange={(event) =>
            travel.pan((event.target.valueAsNumber / 1000) * axis.width * (zoom - 1) - from * zoom)
          }
        />
      )}
      <svg className="tl-drawing tl-legend" width={width} height={legend.height} aria-hidden>
        <Legend entries={legend.entries} />
      </svg>
    </div>
  );
}
