import { useMemo } from "react";
import type { Example } from "../../../course/schema.ts";
import { LinkError, unpack, type Shared } from "../../../progress/link.ts";
import { Notice } from "../../Notice.tsx";
import type { Params } from "../../routes.tsx";
import { PageError } from "../../shell/ErrorPage.tsx";
import { LANGUAGE_NAMES } from "../../shell/LanguageSwitch.tsx";
import { useWorkbench } from "../../workbench/useWorkbench.ts";
import { Workbench } from "../../workbench/Workbench.tsx";
import "../playground/PlaygroundPage.css";

const TITLE = "Shared program";

export async function page({ "*": packed = "" }: Params) {
  const shared = await unpack(packed).catch((error: unknown) => {
    if (!(error instanceof LinkError)) throw error;
    throw new PageError("This link could not be opened", error.message);
  });
  // A place of its own, named by the link's checksum, so that edits touch no other draft.
  const place = `shared/${packed.length}${packed.replaceAll(/[^\w-]/g, "").slice(-16)}`;
  return <SharedPage key={place} place={place} {...shared} />;
}

function SharedPage({ place, language, draft }: Shared & { place: string }) {
  const example = useMemo((): Example => {
    const { source, ...rest } = draft;
    return { ...rest, title: TITLE, sources: { typescript: source, java: source } };
  }, [draft]);
  const bench = useWorkbench(place, example, { waitsForRun: true, language });

  return (
    <div className="playground fills-window">
      <title>{`${TITLE} · Fluxlab`}</title>
      {bench.isHeld && (
        <Notice tone="info">
          This program came from a link, so it waits for you to press Run. Your own drafts are as
          you left them, and any changes that you make here are kept with this link.
        </Notice>
      )}
      <Workbench
        bench={bench}
        layout="wide"
        heading={
          <>
            <h1>{TITLE}</h1>
            <span className="badge">{LANGUAGE_NAMES[language]}</span>
          </>
        }
      />
    </div>
  );
}
