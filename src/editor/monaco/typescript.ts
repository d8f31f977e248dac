import { registerGrammar } from "./monaco.ts";
import { conf, language } from "monaco-editor/languages/definitions/typescript/typescript";
import { typescriptDefaults } from "monaco-editor/languages/features/typescript/register";
import declarations from "virtual:fluxlab/declarations";

// In these programs, `get` and `set` are nearly always methods.
const keywords = language.keywords.filter((word: string) => word !== "get" && word !== "set");
registerGrammar("typescript", conf, { ...language, keywords });

typescriptDefaults.setCompilerOptions(declarations.compilerOptions);
typescriptDefaults.setDiagnosticsOptions({ noSuggestionDiagnostics: true });
typescriptDefaults.setExtraLibs(
  Object.entries(declarations.files).map(([filePath, content]) => ({ filePath, content })),
);
