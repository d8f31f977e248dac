// The one way in to Monaco: its features must be registered before any of its services starts.
import "monaco-editor/features/register.all";
import { languages } from "monaco-editor/editor";
import "./workers.ts";

export { editor, KeyCode, languages, MarkerSeverity, Range, Uri } from "monaco-editor/editor";
export type { Position } from "monaco-editor/editor";

/** Registered at once, where Monaco would load it later and show plain text meanwhile. */
export function registerGrammar(
  id: string,
  configuration: languages.LanguageConfiguration,
  grammar: languages.IMonarchLanguage,
): void {
  languages.register({ id });
  languages.setLanguageConfiguration(id, configuration);
  languages.setMonarchTokensProvider(id, grammar);
}
