import { useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject } from "react";
import type { Caret, EditorProps } from "../props.ts";
import { EditorView } from "./editor-view.ts";

interface Props extends EditorProps {
  /** Where the learner was typing in the editor that this one replaces. */
  handedOver: RefObject<Caret | undefined>;
}

export function MonacoEditor(props: Props) {
  const { value, marks, line } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);

  const onChange = useEffectEvent((text: string) => props.onChange(text));
  const onSelectLine = useEffectEvent((line: number) => props.onSelectLine(line));
  const create = useEffectEvent(() => {
    const created = new EditorView(host.current!, { ...props, onChange, onSelectLine });
    if (props.handedOver.current) created.focus(props.handedOver.current);
    return created;
  });

  useLayoutEffect(() => {
    const created = create();
    view.current = created;
    return () => created.dispose();
  }, []);
  useLayoutEffect(() => view.current?.setText(value), [value]);
  useEffect(() => view.current?.setMarks(marks), [marks]);
  useEffect(() => view.current?.highlight(line), [line]);

  return (
    <div className="code-editor full-editor">
      <div ref={host} className="full-editor-host" />
      <span className="full-editor-hint">Esc, then Tab, leaves the editor</span>
    </div>
  );
}
