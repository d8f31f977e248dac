import { lazy, Suspense, useState } from "react";
import { slots } from "../../progress/format.ts";
import { useStored } from "../storage.ts";
import "./Drawer.css";
import { History } from "./History.tsx";
import { MavenButton } from "./MavenButton.tsx";
import type { Bench } from "./useWorkbench.ts";

const FaultsPanel = lazy(() => import("./faults/FaultsPanel.tsx"));
const SharePanel = lazy(() => import("./SharePanel.tsx"));

type PanelName = "faults" | "properties" | "history" | "share";

/** The tools under the editor. One is open at a time, and none at first. */
export function Drawer({ bench }: { bench: Bench }) {
  const [open, setOpen] = useState<PanelName>();
  const versions = useStored(slots.versions(bench.id)) ?? [];
  const { faults, properties, kafka, stores, blockHound } = bench.draft;
  const broken = faults.length + [kafka, stores, blockHound].filter(Boolean).length;
  const isJava = bench.id.language === "java";

  const toggle = (name: PanelName, label: string, badge?: string) => (
    <button
      className="button quiet disclosure"
      aria-expanded={open === name}
      onClick={() => setOpen(open === name ? undefined : name)}
    >
      {label}
      {badge && (
        <span className="badge" data-tone="warning">
          {badge}
        </span>
      )}
    </button>
  );

  return (
    <div className="panel">
      <div className="drawer-toggles">
        {toggle("faults", "Break the services", broken > 0 ? `${broken}` : undefined)}
        {isJava && toggle("properties", "Properties", properties.trim() ? "set" : undefined)}
        {versions.length > 0 && toggle("history", "History")}
        {toggle("share", "Share")}
        {isJava && <MavenButton draft={bench.draft} />}
      </div>
      <div className="drawer-panel">
        {open === "faults" && (
          <Suspense fallback={<p className="loading">Loading…</p>}>
            <FaultsPanel
              faults={faults}
              trace={bench.drawable}
              onChange={(changed) => bench.edit({ faults: changed })}
              switches={bench.draft}
              onSwitch={(changes) => bench.edit(changes)}
              kafka={bench.draft.kafka}
              onKafkaChange={(kafka) => bench.edit({ kafka })}
            />
          </Suspense>
        )}
        {open === "properties" && isJava && (
          <label className="drawer-form">
            <span className="muted">Your application.properties, or application.yml</span>
            <textarea
              className="field mono"
              rows={6}
              spellCheck={false}
              placeholder="ratings.url=http://cinego.test/ratings"
              value={properties}
              onChange={(event) => bench.edit({ properties: event.target.value })}
            />
          </label>
        )}
        {open === "share" && (
          <Suspense fallback={<p className="loading">Loading…</p>}>
            <SharePanel language={bench.id.language} draft={bench.draft} />
          </Suspense>
        )}
        {open === "history" && (
          <History versions={versions} onRestore={(draft) => bench.replace(draft, "restore")} />
        )}
      </div>
    </div>
  );
}
