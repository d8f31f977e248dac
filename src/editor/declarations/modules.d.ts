declare module "virtual:fluxlab/declarations" {
  import type { CompilerOptions } from "monaco-editor/languages/features/typescript/register";

  const declarations: { compilerOptions: CompilerOptions; files: Record<string, string> };
  export default declarations;
}

declare module "virtual:fluxlab/api" {
  const api: import("./api.ts").Api;
  export default api;
}

declare module "virtual:fluxlab/reference" {
  const reference: import("./api.ts").ReferenceType[];
  export default reference;
}
