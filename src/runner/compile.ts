import type { Language, Program } from "../trace/program.ts";
import type { RunError } from "../trace/trace.ts";
import type { Compiled, Compiler } from "./compiled.ts";
import { compileTypeScript } from "./typescript.ts";

const COMPILERS: Record<Language, () => Promise<Compiler>> = {
  typescript: async () => compileTypeScript,
  java: async () => () => ({ message: "Java programs are not simulated in Fluxlab." }),
};

export async function compile({ language, source }: Program): Promise<Compiled | RunError> {
  const compiler = await COMPILERS[language]();
  return compiler(source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"));
}
