import {
  lazy,
  type RefObject,
  Suspense,
  useCallback,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import type { Trace } from "../trace/trace.ts";
import { detailsOf } from "./explain/details.ts";
import type { Finding } from "./explain/findings.ts";
import { layOutDiagram } from "./layout/diagram.ts";
import { firstView, type ViewName, VIEWS, viewsOf } from "./rows/views.ts";
import { indexRun, lineOf } from "./run.ts";
import { selectedStep, type Selection, type Settings, useStandpoint } from "./state.ts";
import { useTravel } from "./useTravel.ts";
import { DetailsPanel } from "./views/DetailsPanel.tsx";
import { DiagramView } from "./views/DiagramView.tsx";
import { EventTable } from "./views/EventTable.tsx";
import { exportImage } from "./views/export.tsx";
import { Footer } from "./views/Footer.tsx";
import { Summary } from "./views/Summary.tsx";
import { Toolbar } from "./views/Toolbar.tsx";
import { useSize } from "./views/useSize.ts";
import "./timeline.css";

const TopicLogs = lazy(() => import("./views/TopicLogs.tsx"));

/** What the timeline points at, for the editor and the console to follow. */
export interface Focus {
  /** The last event that has happened at the cursor. Missing when the whole run is shown. */
  step?: number;
  line?: number;
}

export type { ViewName };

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

export function Timeline(props: TimelineProps) {
  const root = useRef<HTMLElement>(null);
  const gauge = useRef<HTMLDivElement>(null);
  const width = useSize(gauge, "clientWidth");
  return (
    <section className="timeline" aria-label="Timeline" ref={root}>
      <div className="tl-gauge" ref={gauge} />
      {width > 0 && <Contents {...props} width={width} root={root} />}
    </section>
  );
}

function Contents(props: TimelineProps & { width: number; root: RefObject<HTMLElement | null> }) {
  const { trace, pinned, pinnedLabel = "Pinned", line, width, root } = props;
  const runs = useMemo(() => (pinned ? [trace, pinned] : [trace]).map(indexRun), [trace, pinned]);
  const [chosenView, setView] = useState(props.initialView);
  const [settings, setSettings] = useState<Settings>({
    demand: false,
    assembly: false,
    toScale: false,
  });
  const [standpoint, update] = useStandpoint(runs);
  const { cursor, selection, folds, isPlaying = false } = standpoint;
  const views = viewsOf(runs[0]);
  const view = chosenView && views.includes(chosenView) ? chosenView : firstView(runs[0]);
  const panelId = useId();

  const diagram = useMemo(
    () => layOutDiagram(runs, VIEWS[view], { ...settings, folds, width, pinnedLabel }),
    [runs, view, settings, folds, width, pinnedLabel],
  );
  const travel = useTravel(
    diagram,
    (event) => VIEWS[view].shows(event, { ...settings, folds }),
    standpoint,
    update,
  );
  const details = useMemo(
    () => selection && detailsOf(runs[selection.run], selection.target),
    [runs, selection],
  );

  const select = useCallback(
    (to?: Selection) => update(() => ({ selection: to, isPlaying: false })),
    [update],
  );
  const selectStep = (run: number) => (step: number) =>
    select({ run, target: { kind: "event", step } });
  const showFinding = useCallback(
    (finding: Finding) => {
      setView(finding.view);
      select({ run: 0, target: finding.target });
    },
    [select],
  );

  function closeDetails(): void {
    root.current!.querySelector<HTMLElement>(".tl-ruler")?.focus({ preventScroll: true });
    select();
  }

  const focusedStep = cursor?.step;
  const focusedLine = selection?.run === 0 ? details?.line : cursor && lineOf(runs[0], cursor.step);
  const report = useEffectEvent((focus: Focus) => props.onFocus?.(focus));
  useEffect(
    () => report({ step: focusedStep, line: focusedLine }),
    [focusedStep, focusedLine, trace],
  );

  return (
    <>
      <Toolbar
        view={view}
        views={views}
        panelId={panelId}
        travel={travel}
        isPlaying={isPlaying}
        hasCursor={cursor !== undefined}
        onView={setView}
      />
      <Summary runs={runs} pinnedLabel={pinnedLabel} onFinding={showFinding} />
      <div className="tl-panel" id={panelId} role="tabpanel" aria-label={VIEWS[view].title}>
        {view === "events" ? (
          <div className="tl-scroller">
            {runs.map((run, index) => (
              <EventTable
                key={index}
                run={run}
                name={index === 0 ? "Events" : `${pinnedLabel}: events`}
                current={selectedStep(selection, index) ?? (index === 0 ? focusedStep : undefined)}
                onStep={selectStep(index)}
              />
            ))}
          </div>
        ) : (
          <>
            <DiagramView
              diagram={diagram}
              travel={travel}
              cursor={cursor}
              selection={selection}
              causes={details?.causes?.steps}
              line={line}
              onSelect={select}
              onFold={(key, isOpen) => update(() => ({ folds: new Map(folds).set(key, isOpen) }))}
            />
            {view === "topics" && (
              <Suspense>
                <TopicLogs
                  trace={trace}
                  step={focusedStep}
                  selected={selectedStep(selection, 0)}
                  onStep={selectStep(0)}
                />
              </Suspense>
            )}
            <Footer
              view={view}
              settings={settings}
              onSettings={setSettings}
              onExport={(format) =>
                exportImage(root.current!, diagram, travel.viewport, `fluxlab-${view}`, format)
              }
            />
          </>
        )}
      </div>
      {selection && details && (
        <DetailsPanel details={details} onStep={selectStep(selection.run)} onClose={closeDetails} />
      )}
    </>
  );
}
