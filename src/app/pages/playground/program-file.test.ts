import { expect, test } from "vitest";
import { MOST_SOURCE_CHARACTERS } from "../../../runner/bounds.ts";
import { readProgramFile } from "./program-file.ts";

const SOURCE = '// café\nprint("₹");\n';
const WINDOWS = `\uFEFF${SOURCE.replaceAll("\n", "\r\n")}`;
const open = (name: string, content: BlobPart) => readProgramFile(new File([content], name));

test.each([
  ["a.program.ts", SOURCE, "typescript"],
  ["A.TS", WINDOWS, "typescript"],
  ["Desk.Java", Buffer.from(WINDOWS, "utf16le"), "java"],
  ["Desk.java", Buffer.from(WINDOWS, "utf16le").swap16(), "java"],
])("%s is read as a clean file would be", async (name, content, language) => {
  expect(await open(name, content)).toEqual({ language, source: SOURCE });
});

test.each([
  ["notes.txt", SOURCE, "must end in .ts, .js or .java"],
  ["java", SOURCE, "must end in .ts, .js or .java"],
  ["video.ts", new Uint8Array([0x47, 0x40, 0x00, 0x10]), "not UTF-8 text"],
  ["Old.java", Buffer.from("café", "latin1"), "not UTF-8 text"],
  ["long.ts", "x".repeat(MOST_SOURCE_CHARACTERS + 1), "at most 500,000 characters"],
])("%s is refused, with the reason", async (name, content, reason) => {
  expect(await open(name, content)).toEqual({ refusal: expect.stringContaining(reason) });
});
