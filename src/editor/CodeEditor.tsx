import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Language } from "../trace/program.ts";
import "./CodeEditor.css";
import { PlainEditor } from "./PlainEditor.tsx";
import type { Caret, EditorProps } from "./props.ts";

const LANGUAGE_SUPPORT: Record<Language, () => Promise<unknown>> = {
  typescript: () => import("./monaco/typescript.ts"),
  java: () => import("./monaco/java.ts"),
};

async function loadMonaco(language: Language) {
  const [{ MonacoEditor }] = await Promise.all([
    import("./monaco/MonacoEditor.tsx"),
    LANGUAGE_SUPPORT[language](),
  ]);
  return { Editor: MonacoEditor, language };
}

/**
 * A text area that works at once, and gives way to Monaco when `mayLoadMonaco` allows the download.
 * Touch screens, which Monaco does not support, keep the text area.
 */
export function CodeEditor({ mayLoadMonaco, ...props }: EditorProps & { mayLoadMonaco: boolean }) {
  const { language } = props;
  const textArea = useRef<HTMLTextAreaElement>(null);
  const handedOver = useRef<Caret>(undefined);
  const [monaco, setMonaco] = useState<Awaited<ReturnType<typeof loadMonaco>>>();

  useEffect(() => {
    if (!mayLoadMonaco || matchMedia("(pointer: coarse)").matches) return;
    let isWanted = true;
    loadMonaco(language).then(
      (loaded) => {
        if (!isWanted) return;
        // All in one task, so that no keystroke falls between the two editors.
        handedOver.current = caretIn(textArea.current);
        flushSync(() => setMonaco(loaded));
        handedOver.current = undefined;
      },
      (error) => console.warn("The full editor did not load, so the plain one stays.", error),
    );
    return () => {
      isWanted = false;
    };
  }, [mayLoadMonaco, language]);

  return monaco?.language === language ? (
    <monaco.Editor {...props} handedOver={handedOver} />
  ) : (
    <PlainEditor key={language} {...props} ref={textArea} />
  );
}

function caretIn(textArea: HTMLTextAreaElement | null): Caret | undefined {
  if (!textArea || textArea !== document.activeElement) return undefined;
  return { start: textArea.selectionStart, end: textArea.selectionEnd };
}
