import { readFileSync } from "node:fs";
import { posix, relative, resolve } from "node:path";
import ts from "typescript";

const ROOT = resolve(import.meta.dirname, "../../..");
const GLOBALS = "src/runner/globals.ts";

/** How a learner's program is checked. Like Java, it lets any value be null. */
export const PROGRAM_OPTIONS = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  lib: ["lib.es2023.d.ts"],
  types: [],
  paths: {
    rxjs: ["file:///rxjs/index.d.ts"],
    "rxjs/operators": ["file:///rxjs/operators/index.d.ts"],
  },
  strict: true,
  strictNullChecks: false,
  strictPropertyInitialization: false,
  noImplicitAny: false,
  useUnknownInCatchVariables: false,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
} satisfies ts.CompilerOptions;

/** What the sandbox offers beyond the language itself and the runtime's own globals. */
const PLATFORM = `
declare const performance: { /** The virtual milliseconds since the run began. */ now(): number };
declare function queueMicrotask(task: () => void): void;
`;

/** The runtime's source, as the compiler sees it. */
export interface Runtime {
  program: ts.Program;
  /** The exports of the globals module. */
  globals: ts.Symbol[];
}

export function loadRuntime(): Runtime {
  const { config } = ts.readConfigFile(resolve(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const entry = resolve(ROOT, GLOBALS);
  const program = ts.createProgram([entry], {
    ...options,
    noEmit: false,
    noCheck: true,
    incremental: false,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
  });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry)!)!;
  return { program, globals: checker.getExportsOfModule(module) };
}

/** The declaration files that describe what a program can use, by URI. */
export function declarationsOf({ program, globals }: Runtime): Record<string, string> {
  const available = new Map<string, string>();
  const pathOf = (file: string, base: string) => relative(base, file).replaceAll("\\", "/");
  program.emit(undefined, (file, text) =>
    available.set(`/${pathOf(file, ROOT)}`, fenceExamples(text)),
  );

  const rxjs = resolve(ROOT, "node_modules/rxjs/dist/types");
  for (const file of ts.sys.readDirectory(rxjs, [".d.ts"])) {
    // Its index refers to its test helpers, which nothing here can import.
    const text = readFileSync(file, "utf8").replaceAll(/^\/\/\/ <reference path.*/gm, "");
    available.set(`/rxjs/${pathOf(file, rxjs)}`, text);
  }
  available.set("/platform.d.ts", PLATFORM);
  available.set("/globals.d.ts", asGlobals(globals.map((symbol) => symbol.name)));

  const roots = [
    "/globals.d.ts",
    "/platform.d.ts",
    "/rxjs/index.d.ts",
    "/rxjs/operators/index.d.ts",
  ];
  const needed = reachableFrom(roots, available);
  return Object.fromEntries(needed.map((path) => [`file://${path}`, available.get(path)!]));
}

/** Monaco draws a doc comment as Markdown, which would run an example's lines together. */
function fenceExamples(declarations: string): string {
  const example = /@example\s+(?:\* )?([^]*?)\s*(?=\*\/|\* @)/g;
  return declarations.replaceAll(example, "\n * ```typescript\n * $1\n * ```\n ");
}

/** An alias keeps all that a name means: its value, its type and its documentation. */
function asGlobals(names: string[]): string {
  const aliases = names.map((name) => `  export import ${name} = runtime.${name};`);
  return [`import * as runtime from "./${GLOBALS}";`, "declare global {", ...aliases, "}"].join(
    "\n",
  );
}

function reachableFrom(roots: string[], files: Map<string, string>): string[] {
  const reached = new Set(roots);
  for (const path of reached) {
    for (const { fileName } of ts.preProcessFile(files.get(path)!).importedFiles) {
      const target = posix.join(posix.dirname(path), `${fileName.replace(/\.ts$/, "")}.d.ts`);
      if (files.has(target)) reached.add(target);
    }
  }
  return [...reached];
}
