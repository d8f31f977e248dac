// Stock Monaco: its TypeScript worker emits JavaScript at each edit, which runs in a fresh Worker.
import * as monaco from "monaco-editor";
import { SNIPPET } from "./snippet.ts";

const PRELUDE = "console.log = (text) => postMessage(text);";

self.MonacoEnvironment = {
  getWorker: (_, label) =>
    new Worker(label === "typescript" ? "ts.worker.js" : "editor.worker.js", { type: "module" }),
};

const model = monaco.editor.createModel(SNIPPET, "typescript", monaco.Uri.file("/main.ts"));
monaco.editor.create(document.querySelector("main")!, { model });

async function run(): Promise<void> {
  const compiler = await (await monaco.typescript.getTypeScriptWorker())(model.uri);
  const { outputFiles } = await compiler.getEmitOutput(model.uri.toString());
  const url = URL.createObjectURL(new Blob([PRELUDE, outputFiles[0].text]));
  const worker = new Worker(url);
  worker.addEventListener("message", ({ data }) => {
    document.querySelector("[role=log]")!.textContent = data;
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}

/** Monaco tells nobody when it has set the language up, and refuses until then. */
function runWhenReady(): void {
  run().catch(() => setTimeout(runWhenReady, 5));
}

model.onDidChangeContent(() => void run());
runWhenReady();
