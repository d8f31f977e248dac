import { useState, useTransition } from "react";
import { allPassed, grade, type Check, type Verdict } from "../../../grading/grade.ts";
import type { Draft } from "../../../progress/format.ts";
import { runDraft } from "../../workbench/runs.ts";
import type { Bench } from "../../workbench/useWorkbench.ts";

export type Grading = ReturnType<typeof useGrading>;

export function useGrading(bench: Bench, checks: Check[], onSolved: () => void) {
  const [graded, setGraded] = useState<{ draft: Draft; verdicts: Verdict[] }>();
  const [isChecking, startChecking] = useTransition();
  const { id, draft } = bench;

  async function check() {
    const scenarios = checks.map(({ scenario }) => scenario);
    const verdicts = grade(checks, await runDraft(id, draft, scenarios));
    setGraded({ draft, verdicts });
    if (allPassed(verdicts)) onSolved();
  }

  return {
    verdicts: graded?.verdicts,
    /** Whether the code has changed since it was checked. */
    isStale: graded !== undefined && graded.draft.source !== draft.source,
    isChecking,
    check: () => startChecking(check),
  };
}
