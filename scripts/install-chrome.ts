import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findChrome } from "./chrome.ts";

const OS_RELEASE = "/etc/os-release";

function installCommands(): string[] {
  const isDebian = existsSync(OS_RELEASE) && /^ID=debian$/m.test(readFileSync(OS_RELEASE, "utf8"));
  if (!isDebian) return ["npx playwright install --with-deps --no-shell chromium"];
  const sudo = process.getuid?.() === 0 ? "" : "sudo ";
  return [
    `${sudo}apt-get update`,
    `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y chromium`,
  ];
}

const chrome = findChrome();
if (!chrome) {
  console.log("No Chrome or Chromium was found, so one will be installed.");
  for (const command of installCommands()) execSync(command, { stdio: "inherit" });
} else if (!existsSync(chrome)) {
  console.error(`CHROME_PATH is ${chrome}, and there is no such file.`);
  process.exitCode = 1;
}
