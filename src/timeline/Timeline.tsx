import type { Trace } from "../trace/trace.ts";

/** What the timeline points at, for the editor and the console to follow. */
export interface Focus {
  /** The last event that has happened at the cursor. Missing when the whole run is shown. */
  step?: number;
  line?: number;
}

export type ViewName = "requests" | "marbles" | "threads" | "events";

export interface TimelineProps {
  trace: Trace;
  /** Another run to draw on the same ruler and compare with. */
  pinned?: Trace;
  /** What to call the pinned run, such as "Model solution". */
  pinnedLabel?: string;
  /** The editor's selected line, whose lanes light up. */
  line?: number;
  /** The view to open on. The default is the one with most to say about the trace. */
  initialView?: ViewName;
  onFocus?: (focus: Focus) => void;
}

export function Timeline({ trace }: TimelineProps) {
  return <section aria-label="Timeline">{trace.duration} ms</section>;
}
