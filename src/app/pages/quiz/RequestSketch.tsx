import type { CSSProperties } from "react";
import { sketchOf } from "../../../course/quiz.ts";
import type { Trace } from "../../../trace/trace.ts";

interface Props {
  trace: Trace;
  /** The length of the ruler in ms, which the options of one question share. */
  span: number;
}

/** A run's requests as bare bars, with no operator names to give the answer away. */
export function RequestSketch({ trace, span }: Props) {
  return (
    <span className="sketch">
      {sketchOf(trace).map(({ label, start, end, result }, index) => {
        const bar: CSSProperties = {
          marginLeft: `${(100 * start) / span}%`,
          width: `${(100 * (end - start)) / span}%`,
        };
        return (
          <span key={index}>
            <span>{label}</span>
            <span>
              <span className="sketch-bar" data-result={result} style={bar} />
            </span>
            <span>
              {result} at {end} ms
            </span>
          </span>
        );
      })}
    </span>
  );
}
