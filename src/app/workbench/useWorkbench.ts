import { useEffect, useMemo, useState } from "react";
import type { Example } from "../../course/schema.ts";
import { isSameDraft } from "../../progress/drafts.ts";
import type { Draft, Version } from "../../progress/format.ts";
import type { Language } from "../../trace/program.ts";
import type { Trace } from "../../trace/trace.ts";
import { drafts, useLanguage, useStoreValue } from "../storage.ts";
import { LiveRun, type Result } from "./live-run.ts";
import { draftOf, useCrashedLastTime } from "./runs.ts";

export interface LabelledTrace {
  label: string;
  trace: Trace;
}

interface Options {
  /** Nothing runs until the learner first asks. */
  waitsForRun?: boolean;
  /** Nothing runs or loads for now, because the program is far off the screen. */
  isAsleep?: boolean;
  /** For a program that exists in one language only. */
  language?: Language;
}

export type Bench = ReturnType<typeof useWorkbench>;

/**
 * The state of one editable program: its draft, its latest run, and the runs shown beside it.
 * Key the component by `place`.
 */
export function useWorkbench(place: string, example: Example, options: Options = {}) {
  const { waitsForRun = false, isAsleep = false } = options;
  const chosenLanguage = useLanguage();
  const language = options.language ?? chosenLanguage;
  const id = useMemo(() => ({ place, language }), [place, language]);
  const original = useMemo(() => draftOf(example, language), [example, language]);
  const draft = useStoreValue(() => drafts.read(id)) ?? original;

  const [result, setResult] = useState<Result>();
  const [drawable, setDrawable] = useState<Trace>();
  const [isBusy, setBusy] = useState(false);
  const [pinned, pin] = useState<LabelledTrace>();
  const [visitor, setVisitor] = useState<LabelledTrace & { draft: Draft }>();
  const [hasAsked, setAsked] = useState(false);
  const [live] = useState(
    () =>
      new LiveRun((latest) => {
        setResult(latest);
        const brokeAtOnce = latest.trace.error && latest.trace.events.length === 0;
        if (!brokeAtOnce) setDrawable(latest.trace);
      }, setBusy),
  );

  const isHeldAfterCrash = useCrashedLastTime(id);
  const isHeld = isHeldAfterCrash || ((waitsForRun || isAsleep) && !hasAsked);

  useEffect(() => {
    if (isHeld) live.stop();
    else live.follow({ id, draft });
  }, [live, id, draft, isHeld]);
  useEffect(() => () => live.stop(), [live]);

  return {
    id,
    title: example.title,
    draft,
    isOriginal: isSameDraft(draft, original),
    isHeld,
    isAsleep,
    isHeldAfterCrash,
    isBusy: isBusy && !isHeld,
    result: isHeld || result?.id !== id ? undefined : result,
    /** The last run that got anywhere, which stays on the timeline while the learner types. */
    drawable: isHeld ? undefined : drawable,
    pinned,
    pin,
    /** Another run of this draft, such as a check's, shown until the draft changes. */
    visitor: visitor?.draft === draft ? visitor : undefined,
    visit: (shown?: LabelledTrace) => setVisitor(shown && { ...shown, draft }),
    edit: (change: Partial<Draft>) => drafts.save(id, { ...draft, ...change }),
    replace: (next: Draft, by: Version["replacedBy"]) => drafts.replace(id, draft, next, by),
    reset: () => drafts.replace(id, draft, original, "reset"),
    run() {
      setAsked(true);
      setVisitor(undefined);
      live.now({ id, draft });
    },
  };
}
