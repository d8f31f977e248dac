import { useEffect, useRef, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { exampleAt } from "../../../course/places.ts";
import { playgroundExamples } from "../../../course/playground/examples.ts";
import { welcome } from "../../../course/playground/welcome.ts";
import type { Example } from "../../../course/schema.ts";
import { FileButton } from "../../FileButton.tsx";
import { links } from "../../links.ts";
import { Notice } from "../../Notice.tsx";
import type { Params } from "../../routes.tsx";
import { notFound } from "../../shell/ErrorPage.tsx";
import { drafts, setLanguage } from "../../storage.ts";
import { draftOf } from "../../workbench/runs.ts";
import { useWorkbench } from "../../workbench/useWorkbench.ts";
import { Workbench } from "../../workbench/Workbench.tsx";
import "./PlaygroundPage.css";
import { readProgramFile } from "./program-file.ts";

const OWN_PLACE = "playground";
const ownProgram: Example = { ...welcome, title: "My program" };

interface Props {
  place: string;
  example: Example;
}

export async function page({ "*": place }: Params) {
  if (!place) return <PlaygroundPage place={OWN_PLACE} example={ownProgram} />;
  return <PlaygroundPage place={place} example={(await exampleAt(place)) ?? notFound("example")} />;
}

function PlaygroundPage({ place, example }: Props) {
  const [, navigate] = useLocation();
  const [refusal, setRefusal] = useState<string>();

  // The picker is made anew with each example's workbench, and must keep the keyboard.
  const picker = useRef<HTMLSelectElement>(null);
  const shownPlace = useRef(place);
  useEffect(() => {
    if (shownPlace.current !== place) picker.current?.focus();
    shownPlace.current = place;
  }, [place]);

  const choices = new Map([[OWN_PLACE, ownProgram], ...playgroundExamples, [place, example]]);
  const open = (chosen: string) =>
    navigate(links.playground(chosen === OWN_PLACE ? undefined : chosen));

  async function openFile(file: File) {
    const read = await readProgramFile(file);
    setRefusal("refusal" in read ? read.refusal : undefined);
    if ("refusal" in read) return;

    const id = { place: OWN_PLACE, language: read.language };
    const current = drafts.read(id) ?? draftOf(ownProgram, read.language);
    drafts.replace(id, current, { ...current, source: read.source }, "file");
    setLanguage(read.language);
    if (place !== OWN_PLACE) open(OWN_PLACE);
  }

  const controls = (
    <>
      <h1>Playground</h1>
      <select
        ref={picker}
        className="field"
        aria-label="Example"
        value={place}
        onChange={(event) => open(event.target.value)}
      >
        {[...choices].map(([value, { title }]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </select>
      <FileButton accept=".ts,.js,.java" onFile={openFile}>
        Open file
      </FileButton>
    </>
  );

  return (
    <div className="playground fills-window">
      <title>Playground · Fluxlab</title>
      {refusal && <Notice tone="error">{refusal}</Notice>}
      <PlaygroundBench key={place} place={place} example={example} controls={controls} />
    </div>
  );
}

function PlaygroundBench(props: Props & { controls: ReactNode }) {
  const bench = useWorkbench(props.place, props.example);
  return <Workbench bench={bench} layout="wide" heading={props.controls} />;
}
