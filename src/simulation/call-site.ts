/** The `sourceURL` under which a program is evaluated, which marks its frames in a stack. */
export const PROGRAM_URL = "fluxlab-program.js";

const PROGRAM_FRAME = /fluxlab-program\.js:(\d+)/;

/** The line of the compiled program that is nearest the top of a stack. */
export function compiledLineIn(stack: string | undefined): number | undefined {
  const frame = PROGRAM_FRAME.exec(stack ?? "");
  return frame ? Number(frame[1]) : undefined;
}
