import {
  editor,
  languages,
  MarkerSeverity,
  Range,
  registerGrammar,
  type Position,
} from "./monaco.ts";
import { conf, language } from "monaco-editor/languages/definitions/java/java";
import api from "virtual:fluxlab/api";
import { syntaxErrors } from "../../java/syntax-errors.ts";
import type { Member } from "../declarations/api.ts";
import { ANNOTATION_DOCS } from "../java/annotation-docs.ts";
import { membersAt } from "../java/receiver.ts";

const { CompletionItemKind } = languages;

const CLASS_NAME: languages.IMonarchLanguageRule = [/[A-Z][\w$]*/, "type"];
const root = [CLASS_NAME, ...language.tokenizer.root];
// Monaco takes the @ for a part of the word.
const wordPattern = /[\w$]+/g;
registerGrammar(
  "java",
  { ...conf, wordPattern },
  { ...language, tokenizer: { ...language.tokenizer, root } },
);

function wordAt(model: editor.ITextModel, position: Position) {
  const { lineNumber, column } = position;
  const {
    word = "",
    startColumn = column,
    endColumn = column,
  } = model.getWordAtPosition(position) ?? {};
  const range = new Range(lineNumber, startColumn, lineNumber, endColumn);
  const members = membersAt(api, model.getValue(), model.getOffsetAt(range.getStartPosition()));
  const isAnnotation = model.getLineContent(lineNumber)[startColumn - 2] === "@";
  return { word, range, members, names: isAnnotation ? ANNOTATION_DOCS : api.globals };
}

function signaturesOf({ name, overloads, gives }: Member): string[] {
  if (overloads.length === 0) return [`${gives ?? ""} ${name}`.trim()];
  const signatures = overloads.map((overload) => {
    const labels = overload.parameters.map(({ label }) => label);
    return `${overload.gives ?? ""} ${name}(${labels.join(", ")})`;
  });
  return [...new Set(signatures.map((signature) => signature.trim()))];
}

languages.registerCompletionItemProvider("java", {
  triggerCharacters: [".", "@"],
  provideCompletionItems(model, position) {
    const { range: whole, members, names } = wordAt(model, position);
    const range = whole.setEndPosition(position.lineNumber, position.column);
    const item = (label: string, kind: languages.CompletionItemKind, doc: string) => ({
      label,
      kind,
      range,
      insertText: label,
      documentation: { value: doc },
    });

    const suggestions = members
      ? members.map((member) => ({
          ...item(
            member.name,
            member.overloads.length > 0 ? CompletionItemKind.Method : CompletionItemKind.Constant,
            member.doc,
          ),
          detail: signaturesOf(member)[0],
        }))
      : Object.entries(names).map(([name, doc]) => item(name, CompletionItemKind.Class, doc));
    return { suggestions };
  },
});

languages.registerHoverProvider("java", {
  provideHover(model, position) {
    const { word, range, members, names } = wordAt(model, position);
    const member = members?.find(({ name }) => name === word);
    const isGlobal = !members && Object.hasOwn(names, word);
    if (!member && !isGlobal) return undefined;

    const heading = member ? signaturesOf(member).join("\n") : word;
    const doc = member ? member.doc : names[word];
    return { range, contents: [{ value: `\`\`\`java\n${heading}\n\`\`\`` }, { value: doc }] };
  },
});

async function markSyntaxErrors(model: editor.ITextModel): Promise<void> {
  const version = model.getVersionId();
  const errors = await syntaxErrors(model.getValue());
  if (model.isDisposed() || model.getVersionId() !== version) return;
  const markers = errors.map(({ line, column, message }) => ({
    ...new Range(line, column, line, column + 1),
    severity: MarkerSeverity.Error,
    message,
  }));
  editor.setModelMarkers(model, "java", markers);
}

editor.onDidCreateModel((model) => {
  if (model.getLanguageId() !== "java") return;
  model.onDidChangeContent(() => void markSyntaxErrors(model));
  void markSyntaxErrors(model);
});
