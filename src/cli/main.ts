import { parseArgs } from "node:util";
import { play } from "./play.ts";
import { asJson, asText } from "./report.ts";

const USAGE = `Usage: npm run -s play -- [--json] FILE...

Runs each TypeScript or Java file in a fresh world, and prints "<virtual ms> <text>" for each
logged line. Errors, advice and the frameworks' own logs go to standard error.

  --json      Print one line of JSON for each file instead
  -h, --help  Show this help`;

const EXIT = { completed: 0, notCompleted: 1, misused: 2 };

const OPTIONS = { json: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;

async function main(): Promise<number> {
  let args;
  try {
    args = parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (thrown) {
    const [firstSentence] = (thrown as Error).message.split(". ");
    return refuse(`${firstSentence}.`);
  }
  const { values, positionals: files } = args;
  if (values.help) {
    console.log(USAGE);
    return EXIT.completed;
  }
  if (files.length === 0) return refuse("Name at least one file to run.");

  let exitCode = EXIT.completed;
  for await (const [file, trace] of play(files)) {
    const { stdout, stderr } = values.json ? asJson(file, trace) : asText(file, trace);
    if (files.length > 1 && !values.json) console.error(`== ${file}`);
    if (stdout.length > 0) console.log("%s", stdout.join("\n"));
    if (stderr.length > 0) console.error("%s", stderr.join("\n"));
    if (trace.outcome !== "completed") exitCode = EXIT.notCompleted;
  }
  return exitCode;
}

function refuse(problem: string): number {
  console.error(`${problem}\n\n${USAGE}`);
  return EXIT.misused;
}

process.exitCode = await main();
