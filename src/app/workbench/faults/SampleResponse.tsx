import { useMemo } from "react";
import type { Endpoint } from "../../../services/catalog.ts";
import { clip } from "../clip.ts";
import { useShippedRuns } from "../useShippedRuns.ts";

/** The endpoint's answer to its sample request, from a run in which nothing fails. */
export function SampleResponse({ endpoint }: { endpoint: Endpoint }) {
  const { key, sample } = endpoint;
  const programs = useMemo(
    () => [
      {
        title: key,
        sources: { typescript: "", java: "" },
        calls: [sample],
        faults: [{ endpoint: key, failFirst: 0 }],
      },
    ],
    [key, sample],
  );
  const exchange = useShippedRuns(programs)?.[0].exchanges[0];

  return (
    <figure className="sample-response">
      <figcaption className="eyebrow">Sample</figcaption>
      <pre className="muted">{[sample.method, sample.path, sample.body].join(" ")}</pre>
      <pre>{exchange ? clip(`${exchange.status} ${exchange.responseBody ?? ""}`, 400) : "…"}</pre>
    </figure>
  );
}
