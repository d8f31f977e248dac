/** The `sourceURL` under which a program is evaluated, which marks its frames in a stack. */
export const PROGRAM_URL = "fluxlab-program.js";

const PROGRAM_FRAME = /fluxlab-program\.js:(\d+)/;

/** The line of the compiled program that is nearest the top of a stack. */
export function compiledLineIn(stack: string | undefined): number | undefined {
  const frame = PROGRAM_FRAME.exec(stack ?? "");
  return frame ? Number(frame[1]) : undefined;
}

/** The line of the compiled program that made the current call. */
export function callingLine(): number | undefined {
  const { prepareStackTrace } = Error;
  Error.prepareStackTrace = programFrameAlone;
  const { stack } = new Error();
  Error.prepareStackTrace = prepareStackTrace;
  return compiledLineIn(stack);
}

/** Wording every frame would cost as much as capturing them. Only V8 asks this. */
function programFrameAlone(_: Error, frames: NodeJS.CallSite[]): string {
  const frame = frames.find((each) => each.getScriptNameOrSourceURL() === PROGRAM_URL);
  return frame ? `${PROGRAM_URL}:${frame.getLineNumber()}` : "";
}
