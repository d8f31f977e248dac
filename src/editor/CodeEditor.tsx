import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import "./CodeEditor.css";
import type { MonacoEditor } from "./monaco/MonacoEditor.tsx";
import { PlainEditor } from "./PlainEditor.tsx";
import type { Caret, EditorProps } from "./props.ts";

/**
 * A text area that works at once, and gives way to Monaco when `mayLoadMonaco` allows the download.
 * Touch screens, which Monaco does not support, keep the text area.
 */
export function CodeEditor({ mayLoadMonaco, ...props }: EditorProps & { mayLoadMonaco: boolean }) {
  const textArea = useRef<HTMLTextAreaElement>(null);
  const handedOver = useRef<Caret>(undefined);
  const [monaco, setMonaco] = useState<{ Editor: typeof MonacoEditor }>();

  useEffect(() => {
    if (!mayLoadMonaco || matchMedia("(pointer: coarse)").matches) return;
    import("./monaco/MonacoEditor.tsx").then(
      ({ MonacoEditor }) => {
        // All in one task, so that no keystroke falls between the two editors.
        handedOver.current = caretIn(textArea.current);
        flushSync(() => setMonaco({ Editor: MonacoEditor }));
        handedOver.current = undefined;
      },
      (error) => console.warn("The full editor did not load, so the plain one stays.", error),
    );
  }, [mayLoadMonaco]);

  return monaco ? (
    <monaco.Editor key={props.language} {...props} handedOver={handedOver} />
  ) : (
    <PlainEditor {...props} ref={textArea} />
  );
}

function caretIn(textArea: HTMLTextAreaElement | null): Caret | undefined {
  if (!textArea || textArea !== document.activeElement) return undefined;
  return { start: textArea.selectionStart, end: textArea.selectionEnd };
}
