import { expect, test } from "vitest";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

test("blocking calls add up, even inside Monos, and WebClient's overlap", async () => {
  expect((await tryOut(examples.template)).printed).toEqual(["320 4.3 and 3.9"]);
  expect((await tryOut(examples.wrapped)).printed).toEqual(["320 Both are here"]);
  expect((await tryOut(examples["web-client"])).printed).toEqual(["200 4.3 and 3.9"]);
});

test("RestClient gives null for no body, and throws for a 404", async () => {
  const { printed } = await tryOut(examples["rest-client"]);
  expect(printed.slice(1)).toEqual(["100 null", expect.stringContaining("No patient 99")]);
  const strict = await tryOut(examples["rest-client"], { replace: [".body(", ".requiredBody("] });
  expect(strict.trace.error?.message).toContain("The body must not be null");
});

test("an interface blocks over either adapter, and has its client's errors", async () => {
  expect((await tryOut(examples.interface)).printed[1]).toContain("HttpClientErrorException");
  const { printed } = await tryOut(examples.interface, { replace: [/RestClient/g, "WebClient"] });
  expect(printed[0]).toMatch(/^200 Rating/);
  expect(printed[1]).toContain("WebClientResponseException");
});

test("only the read timeout ends the wait", async () => {
  expect((await tryOut(examples.timeout)).printed[0]).toMatch(
    /^1000 I\/O error on GET.*Read timed out$/,
  );
  const patient = await tryOut(examples.timeout, { replace: [/factory.setReadTimeout.*/, ""] });
  expect(patient.printed).toEqual(["3000 It answered"]);
});

test("retrieve alone sends nothing", async () => {
  expect((await tryOut(examples.unsent)).requests).toEqual([]);
});

test("a catch for the other family lets the error become a 500", async () => {
  expect((await tryOut(examples["wrong-catch"])).answers[0][0]).toBe(500);
});
