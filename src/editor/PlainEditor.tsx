import { useEffect, useRef, type Ref } from "react";
import { ColouredLine } from "./CodeBlock.tsx";
import { classOfMark, CURRENT_LINE_CLASS, type EditorProps } from "./props.ts";

/** A transparent text area over a coloured copy of its text. */
export function PlainEditor(props: EditorProps & { ref: Ref<HTMLTextAreaElement> }) {
  const { label, value, marks, line, onChange, onSelectLine, ref } = props;
  const frame = useRef<HTMLDivElement>(null);

  // Only the editor scrolls: `scrollIntoView` would pull the page away from the timeline.
  useEffect(() => {
    const row = line && frame.current?.querySelector<HTMLElement>(`.${CURRENT_LINE_CLASS}`);
    if (row) frame.current?.scrollTo({ top: row.offsetTop - frame.current.clientHeight / 2 });
  }, [line]);

  function classOf(number: number): string | undefined {
    if (number === line) return CURRENT_LINE_CLASS;
    const mark = marks.find((mark) => mark.line === number);
    return mark && classOfMark(mark);
  }

  return (
    <div ref={frame} className="code-editor plain-editor">
      <div className="plain-editor-sheet">
        <div className="plain-editor-lines" aria-hidden>
          {value.split("\n").map((text, index) => (
            <div key={index} className={classOf(index + 1)}>
              <ColouredLine text={text} />
            </div>
          ))}
        </div>
        <textarea
          ref={ref}
          aria-label={label}
          value={value}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={(event) => onChange(event.target.value)}
          onSelect={({ currentTarget }) =>
            onSelectLine(value.slice(0, currentTarget.selectionStart).split("\n").length)
          }
        />
      </div>
    </div>
  );
}
