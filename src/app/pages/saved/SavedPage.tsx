import { useState } from "react";
import {
  ArchiveError,
  exportArchive,
  importArchive,
  readArchive,
  type ImportReport,
} from "../../../progress/archive.ts";
import { download } from "../../download.ts";
import { FileButton } from "../../FileButton.tsx";
import { Notice } from "../../Notice.tsx";
import { drafts, store } from "../../storage.ts";
import { OfflineStatus } from "./OfflineStatus.tsx";
import "./SavedPage.css";

const MOST_NAMES_SHOWN = 8;

export const page = () => <SavedPage />;

function exportWork(): void {
  const day = new Date().toLocaleDateString("sv");
  download(`fluxlab-${day}.json`, exportArchive(store));
}

function SavedPage() {
  const [outcome, setOutcome] = useState<ImportReport | { refusal: string }>();

  async function importFile(file: File) {
    try {
      setOutcome(importArchive(await readArchive(file), store, drafts));
    } catch (error) {
      const reason = error instanceof ArchiveError ? error.message : String(error);
      setOutcome({ refusal: `${file.name} was not imported. ${reason}` });
    }
  }

  return (
    <div className="page saved stack">
      <title>Your work · Fluxlab</title>
      <h1>Your work</h1>
      <p>
        Your code, answers and progress are saved in this browser and nowhere else. Export them to
        keep a copy, or to go on at another computer.
      </p>
      <p className="muted">
        Importing adds to what is here. A solved problem stays solved, a quiz keeps its best score,
        and where two drafts differ, one is shown and the other goes under History.
      </p>
      <div className="row">
        <button className="button primary" onClick={exportWork}>
          Export to a file
        </button>
        <FileButton accept=".json" onFile={importFile}>
          Import a file
        </FileButton>
      </div>
      {outcome && "refusal" in outcome && <Notice tone="error">{outcome.refusal}</Notice>}
      {outcome && "merged" in outcome && <Report {...outcome} />}
      <h2>Without a network</h2>
      <OfflineStatus />
    </div>
  );
}

function Report({ merged, keptMine, unreadable }: ImportReport) {
  return (
    <>
      <Notice tone="success">
        Imported {merged} {merged === 1 ? "record" : "records"}.
      </Notice>
      {keptMine.length > 0 && (
        <Notice tone="info">
          These drafts are different here, so the file's went under their History:{" "}
          {listOf(keptMine.map(({ place, language }) => `${place} (${language})`))}.
        </Notice>
      )}
      {unreadable.length > 0 && (
        <Notice tone="warning">
          These records are damaged or unknown, and were left out: {listOf(unreadable)}.
        </Notice>
      )}
    </>
  );
}

function listOf(names: string[]): string {
  const shown = names.slice(0, MOST_NAMES_SHOWN).map((name) => name.slice(0, 100));
  const rest = names.length - shown.length;
  return shown.join(", ") + (rest > 0 ? `, and ${rest} more` : "");
}
