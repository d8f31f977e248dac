import type { ServiceRecord } from "../../trace/trace.ts";
import { clip } from "./clip.ts";

const MOST_LISTED = 100;

/** What the services did, which may be more or less than the program meant. */
export function ServiceRecords({ records }: { records: ServiceRecord[] }) {
  if (records.length === 0) return null;
  return (
    <section className="panel" aria-label="Saved by the services">
      <div className="panel-heading">
        <span className="eyebrow">Saved by the services</span>
        <span className="row">
          {tally(records).map(([kind, count]) => (
            <span key={kind} className="badge" data-tone="info">
              {count} × {kind}
            </span>
          ))}
        </span>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <div className="console service-records" tabIndex={0}>
        {records.slice(0, MOST_LISTED).map(({ at, service, kind, data }, index) => (
          <div key={index} className="console-line">
            <span className="console-time">{at} ms </span>
            <pre>{clip(`${service} ${kind} ${JSON.stringify(data)}`)}</pre>
          </div>
        ))}
        {records.length > MOST_LISTED && (
          <div className="console-line muted">
            <span />
            and {records.length - MOST_LISTED} more
          </div>
        )}
      </div>
    </section>
  );
}

function tally(records: ServiceRecord[]): [kind: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { kind } of records) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts];
}
