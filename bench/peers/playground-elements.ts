import "playground-elements/playground-ide.js";
import { SNIPPET } from "./snippet.ts";

const PAGE = `<script>console.log = (text) => parent.postMessage({ text }, "*")</script>
<script type="module" src="./main.js"></script>`;

addEventListener("message", ({ data }) => {
  if (data.text) document.querySelector("[role=log]")!.textContent = data.text;
});

const ide = document.createElement("playground-ide");
// Both default to a public CDN.
ide.sandboxBaseUrl = new URL(".", location.href).href;
ide.cdnBaseUrl = new URL("/cdn", location.href).href;
ide.config = {
  files: { "main.ts": { content: SNIPPET }, "index.html": { content: PAGE, hidden: true } },
};
document.querySelector("main")!.append(ide);
