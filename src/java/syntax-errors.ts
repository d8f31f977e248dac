import { JavaParser, type JavaSyntaxError } from "./syntax/parser.ts";

let loading: Promise<JavaParser> | undefined;

/** The page's one parser. Its grammar is fetched on first use, and again if that failed. */
export function sharedParser(): Promise<JavaParser> {
  loading ??= JavaParser.load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export async function syntaxErrors(source: string): Promise<JavaSyntaxError[]> {
  return (await sharedParser()).errors(source);
}
