import { expect, test } from "vitest";
import { tryOut, type Change } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

const PATIENT = "GET citycare.test/patients/{id}";
const NOT_FOUND = "404 Not Found from GET http://citycare.test/patients/9";

test.each([
  [
    "kinds",
    [
      `40 NotFound: ${NOT_FOUND}`,
      expect.stringContaining("DecodingException: JSON decoding error"),
      "90 WebClientRequestException: Connection prematurely closed BEFORE response",
    ],
  ],
  ["recover", [`40 Log: ${NOT_FOUND}`, "40 Please register"]],
  ["on-status", ["150 Refused: Bad Request at /admissions"]],
  ["exchange", ["50 SafeLife", "100 Pays in person", `140 ${NOT_FOUND}/insurance`]],
  ["no-body", ["90 No beds"]],
  ["whole-flux", ["70 Meera", "110 Unknown"]],
])("%s prints what the text says", async (name, printed) => {
  expect((await tryOut(examples[name])).printed).toEqual(printed);
});

test("a 503 passes the fallback for 404", async () => {
  const { printed } = await tryOut(examples.recover, {
    faults: [{ endpoint: PATIENT, failFirst: 1 }],
  });
  expect(printed.at(-1)).toBe("70 The records are down");
});

test("a response that breaks off is an error with the status 200", async () => {
  const { printed } = await tryOut(examples.recover, {
    replace: [", 9)", ", 1)"],
    faults: [{ endpoint: PATIENT, failFirst: 1, failure: "drop-mid-body" }],
  });
  expect(printed[0]).toMatch(/200 OK from GET .*, but response failed with cause/);
});

test("the desk answers 502 and 404, but 502 twice if the last handler has no type", async () => {
  const statuses = async (change?: Change) =>
    (await tryOut(examples.status, change)).answers.map(([status]) => status);
  expect(await statuses()).toEqual([502, 404]);
  expect(await statuses({ replace: ["WebClientException,", ""] })).toEqual([502, 502]);
});

test("the catch block does not prevent a 500", async () => {
  expect((await tryOut(examples["try-catch"])).answers[0][0]).toBe(500);
});

test("the coach finds the empty handler, and a default mends it", async () => {
  expect((await tryOut(examples["no-body"])).rules).toContain("swallowed-status");
  const { printed } = await tryOut(examples["no-body"], {
    replace: ["bodyToMono(String)", '$&.defaultIfEmpty("no details")'],
  });
  expect(printed).toEqual(["90 Failed: no details"]);
});

test("a fallback on the inner call lets the list go on", async () => {
  const { printed } = await tryOut(examples["whole-flux"], {
    replace: ["=> nameOf(id)", '$&.onErrorReturn("Unknown")'],
  });
  expect(printed.at(-1)).toBe("180 Farah");
});
