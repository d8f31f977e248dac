import "monaco-editor/languages/definitions/typescript/register";
import { typescriptDefaults } from "monaco-editor/languages/features/typescript/register";
import declarations from "virtual:fluxlab/declarations";

typescriptDefaults.setCompilerOptions(declarations.compilerOptions);
typescriptDefaults.setDiagnosticsOptions({ noSuggestionDiagnostics: true });
typescriptDefaults.setExtraLibs(
  Object.entries(declarations.files).map(([filePath, content]) => ({ filePath, content })),
);
