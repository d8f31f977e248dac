import { useState } from "react";
import type { Draft } from "../../progress/format.ts";
import { download } from "../download.ts";
import { Notice } from "../Notice.tsx";

export function MavenButton({ draft }: { draft: Draft }) {
  const [failure, setFailure] = useState<{ draft: Draft; message: string }>();

  async function downloadProject() {
    try {
      const { mavenProject } = await import("../../runner/java/maven.ts");
      const { source, properties, server } = draft;
      const zip = await mavenProject({ language: "java", source, properties, server });
      download("fluxlab-project.zip", Uint8Array.from(zip));
      setFailure(undefined);
    } catch (error) {
      setFailure({ draft, message: error instanceof Error ? error.message : String(error) });
    }
  }

  return (
    <>
      <button className="button quiet" onClick={() => void downloadProject()}>
        Download as a Maven project
      </button>
      {failure?.draft === draft && (
        <Notice tone="error">The project could not be made. {failure.message}</Notice>
      )}
    </>
  );
}
