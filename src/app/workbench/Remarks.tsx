import { lazy, Suspense } from "react";
import { advise } from "../../coach/advise.ts";
import type { Mark } from "../../editor/props.ts";
import type { Trace } from "../../trace/trace.ts";
import { Prose } from "../Prose.tsx";
import { clip } from "./clip.ts";
import "./Remarks.css";

// Lazy, because it needs the course's outline, which grows with the course.
const LessonLink = lazy(() => import("./LessonLink.tsx"));

/** The run's error, or a piece of the coach's advice. */
export interface Remark extends Omit<Mark, "line"> {
  line?: number;
  rule?: string;
}

export function remarksOn(trace: Trace): Remark[] {
  const advice = advise(trace).map((piece): Remark => ({ ...piece, severity: "advice" }));
  return trace.error
    ? [{ ...trace.error, message: clip(trace.error.message), severity: "error" }, ...advice]
    : advice;
}

interface Props {
  remarks: Remark[];
  onShowLine: (line: number) => void;
}

export function Remarks({ remarks, onShowLine }: Props) {
  return (
    <ul className="remarks bare-list" aria-label="Errors and advice" aria-live="polite">
      {remarks.map(({ severity, line, message, rule }, index) => (
        <li key={index} data-tone={severity === "error" ? "error" : "warning"}>
          <strong>{severity === "error" ? "Error" : "Coach"}</strong>
          <p>
            {line !== undefined && (
              <button className="link-button" onClick={() => onShowLine(line)}>
                Line {line}:
              </button>
            )}{" "}
            <Prose text={message} /> <Suspense>{rule && <LessonLink rule={rule} />}</Suspense>
          </p>
        </li>
      ))}
    </ul>
  );
}
