import type { Language } from "../../trace/program.ts";
import {
  classOfMark,
  CURRENT_LINE_CLASS,
  type Caret,
  type EditorProps,
  type Mark,
} from "../props.ts";
import { editor, KeyCode, Range, Uri } from "./monaco.ts";
import "./theme.ts";

const EXTENSIONS: Record<Language, string> = { typescript: "ts", java: "java" };

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  bracketPairColorization: { enabled: false },
  fixedOverflowWidgets: true,
  folding: false,
  guides: { indentation: false },
  inlayHints: { enabled: "off" },
  lineDecorationsWidth: 15,
  lineNumbersMinChars: 3,
  links: false,
  minimap: { enabled: false },
  occurrencesHighlight: "off",
  overviewRulerLanes: 0,
  padding: { top: 11, bottom: 11 },
  renderFinalNewline: "on",
  renderLineHighlightOnlyWhenFocus: true,
  scrollbar: { alwaysConsumeMouseWheel: false, useShadows: false, verticalScrollbarSize: 8 },
  scrollBeyondLastLine: false,
  stickyScroll: { enabled: false },
  wordBasedSuggestions: "currentDocument",
  wordWrap: "on",
  wrappingIndent: "deepIndent",
};

const NO_BRACKET_COLOURS = { enabled: false, independentColorPoolPerBracketType: false };

let modelsMade = 0;

/** One Monaco editor, behind the few commands that the app needs. */
export class EditorView {
  readonly #model: editor.ITextModel;
  readonly #editor: editor.IStandaloneCodeEditor;
  readonly #marks: editor.IEditorDecorationsCollection;
  readonly #highlight: editor.IEditorDecorationsCollection;
  #isSettingText = false;

  constructor(host: HTMLElement, { label, language, value, onChange, onSelectLine }: EditorProps) {
    const uri = Uri.file(`/program-${++modelsMade}.${EXTENSIONS[language]}`);
    const model = editor.createModel(value, language, uri);
    model.setEOL(editor.EndOfLineSequence.LF);
    model.updateOptions({ tabSize: 2, bracketColorizationOptions: NO_BRACKET_COLOURS });

    const view = editor.create(host, {
      ...OPTIONS,
      model,
      ariaLabel: label,
      ...fontOf(host),
    });
    this.#model = model;
    this.#editor = view;
    this.#marks = view.createDecorationsCollection();
    this.#highlight = view.createDecorationsCollection();

    view.onDidChangeModelContent(() => this.#isSettingText || onChange(model.getValue()));
    view.onDidChangeCursorPosition(({ position, reason }) => {
      if (reason === editor.CursorChangeReason.Explicit) onSelectLine(position.lineNumber);
    });
    // The page's text size changes the margins, and so the editor's size.
    view.onDidLayoutChange(() => view.updateOptions(fontOf(host)));
    this.#growWithContent(host);
    this.#letTabLeaveAfterEscape();
  }

  /** Replaces the text as one edit, which Ctrl+Z takes back. */
  setText(text: string): void {
    if (text === this.#model.getValue()) return;
    this.#isSettingText = true;
    this.#editor.pushUndoStop();
    this.#editor.executeEdits(null, [{ range: this.#model.getFullModelRange(), text }]);
    this.#editor.pushUndoStop();
    this.#editor.setPosition({ lineNumber: 1, column: 1 });
    this.#editor.setScrollTop(0);
    this.#isSettingText = false;
  }

  setMarks(marks: Mark[]): void {
    this.#marks.set(
      marks.map((mark) =>
        this.#decorate(mark.line, {
          ...tint(classOfMark(mark)),
          hoverMessage: { value: escapeMarkdown(mark.message) },
        }),
      ),
    );
  }

  highlight(line: number | undefined): void {
    if (line === undefined) return this.#highlight.clear();
    this.#highlight.set([this.#decorate(line, tint(CURRENT_LINE_CLASS))]);
    this.#editor.revealLineInCenterIfOutsideViewport(line);
  }

  focus({ start, end }: Caret): void {
    const model = this.#model;
    this.#editor.setSelection(
      Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end)),
    );
    this.#editor.focus();
  }

  dispose(): void {
    this.#editor.dispose();
    this.#model.dispose();
  }

  #decorate(line: number, options: editor.IModelDecorationOptions): editor.IModelDeltaDecoration {
    const range = this.#model.validateRange(new Range(line, 1, line, Number.MAX_SAFE_INTEGER));
    return { range, options: { ...options, isWholeLine: true } };
  }

  #growWithContent(host: HTMLElement): void {
    const resize = () => {
      const height = this.#editor.getContentHeight() + 2 * host.offsetTop;
      host.parentElement?.style.setProperty("--content-height", `${height}px`);
    };
    this.#editor.onDidContentSizeChange(resize);
    resize();
    this.#editor.layout();
  }

  #letTabLeaveAfterEscape(): void {
    this.#editor.onKeyDown(({ keyCode }) => {
      if (keyCode === KeyCode.Tab || keyCode === KeyCode.Shift) return;
      this.#editor.updateOptions({ tabFocusMode: keyCode === KeyCode.Escape });
    });
    this.#editor.onDidBlurEditorText(() => this.#editor.updateOptions({ tabFocusMode: false }));
  }
}

function fontOf(host: HTMLElement): editor.IEditorOptions {
  const { fontFamily, fontSize, lineHeight } = getComputedStyle(host);
  return { fontFamily, fontSize: parseFloat(fontSize), lineHeight: parseFloat(lineHeight) };
}

function tint(className: string): editor.IModelDecorationOptions {
  return { className, marginClassName: className };
}

/** A message may quote a response, which must not turn into links or images. */
function escapeMarkdown(text: string): string {
  return text.replaceAll(/[!-/:-@[-_{-~]/g, "\\$&");
}
