import { expect, test } from "vitest";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

test.each([
  ["client", ['60 {"user":"asha","tier":"gold"}']],
  ["template", ["20 q=You%20%26%20Me%2B1"]],
  ["search", ["110 2 of 6 films"]],
  [
    "booking",
    [
      "150 201 CREATED",
      "150 /bookings/2",
      "150 Booking[id=2, movie=silent-orbit, user=asha, seats=2]",
    ],
  ],
  ["list", ["100 Dish: Dal Rice", "100 Dish: Paneer Thali"]],
  ["glued", ["110 Films found: 1"]],
  ["strings", ['100 Dish: ["Dal Rice","Paneer Thali"]']],
])("%s prints what the text says", async (name, printed) => {
  expect((await tryOut(examples[name])).printed).toEqual(printed);
});

test("a request carries the client's headers and its own, and is refused without the token", async () => {
  const { requests } = await tryOut(examples.client);
  expect(requests[0].requestHeaders).toMatchObject({
    Authorization: "Bearer cinego-token",
    "X-Request-Id": "r-17",
  });
  const without = await tryOut(examples.client, { replace: [/\.defaultHeader.*/, ""] });
  expect(without.requests[0].status).toBe(401);
});

test("a name with no value is refused", async () => {
  const { trace } = await tryOut(examples.template, { replace: [', "You & Me+1"', ""] });
  expect(trace.error?.message).toContain("Not enough variable values available to expand 'words'");
});

test("bodyValue writes JSON, and refuses a Mono", async () => {
  const { requests } = await tryOut(examples.booking);
  expect(requests[0].requestHeaders["Content-Type"]).toBe("application/json");
  const { trace } = await tryOut(examples.booking, { replace: [/\{ movie.*\}/, "Mono.just(1)"] });
  expect(trace.error?.message).toContain("IllegalArgumentException");
});

test("the filter sees the 404 as a response", async () => {
  expect((await tryOut(examples.filter)).printed.slice(-2)).toEqual([
    "240 http://cinego.test/ratings/ghost 404 NOT_FOUND",
    "240 Failed",
  ]);
});

test("the coach notices a client for each request", async () => {
  expect((await tryOut(examples["per-request"])).rules).toContain("client-per-request");
});
