import type { Call } from "../trace/scenario.ts";

/** One of the mocked businesses. */
export interface Service {
  name: string;
  host: string;
  summary: string;
  endpoints: readonly Endpoint[];
}

export interface Endpoint {
  /** The method, host and path template. A `Fault` names its endpoint by this. */
  key: string;
  summary: string;
  /** The usual time from request to response, in ms. */
  latency: number;
  /** How many calls fail before the first success, unless a fault says otherwise. */
  failFirst?: number;
  /** A request that shows what it does. Its `path` is a whole URL. */
  sample: Call;
}

function get(path: string, headers?: Record<string, string>): Call {
  return { method: "GET", path, headers };
}

function send(method: string, path: string, body: object): Call {
  const headers = { "Content-Type": "application/json" };
  return { method, path, headers, body: JSON.stringify(body) };
}

const cinego = [
  {
    key: "GET cinego.test/ratings",
    summary: "Every rating, most stars first",
    latency: 100,
    sample: get("http://cinego.test/ratings"),
  },
  {
    key: "GET cinego.test/ratings/{movie}",
    summary: "One rating. silent-orbit takes 200 ms, slow-film 3 s, and a 404 takes 40 ms",
    latency: 120,
    sample: get("http://cinego.test/ratings/monsoon-express"),
  },
  {
    key: "POST cinego.test/ratings/{movie}/reviews",
    summary: "Saves a review, and answers 201 with no body",
    latency: 80,
    sample: send("POST", "http://cinego.test/ratings/silent-orbit/reviews", {
      user: "asha",
      stars: 5,
    }),
  },
  {
    key: "GET cinego.test/scores/{movie}",
    summary: "An old address: 301 to the film's rating",
    latency: 30,
    sample: get("http://cinego.test/scores/silent-orbit"),
  },
  {
    key: "GET cinego.test/catalogue",
    summary: "2,000 films in one JSON array of more than 256 KB",
    latency: 200,
    sample: get("http://cinego.test/catalogue"),
  },
  {
    key: "GET cinego.test/search",
    summary: "Films by title (q) and genre, a page at a time (page, size)",
    latency: 110,
    sample: get("http://cinego.test/search?q=river&genre=drama&size=2"),
  },
  {
    key: "POST cinego.test/bookings",
    summary: "Books seats, again on every call, unless an Idempotency-Key header repeats",
    latency: 150,
    sample: send("POST", "http://cinego.test/bookings", {
      movie: "silent-orbit",
      user: "asha",
      seats: 2,
    }),
  },
  {
    key: "GET cinego.test/bookings/{id}",
    summary: "One booking. Booking 1 exists from the start",
    latency: 60,
    sample: get("http://cinego.test/bookings/1"),
  },
  {
    key: "PUT cinego.test/bookings/{id}",
    summary: "Replaces a booking",
    latency: 100,
    sample: send("PUT", "http://cinego.test/bookings/1", {
      movie: "slow-film",
      user: "ravi",
      seats: 1,
    }),
  },
  {
    key: "PATCH cinego.test/bookings/{id}",
    summary: "Changes some fields of a booking",
    latency: 100,
    sample: send("PATCH", "http://cinego.test/bookings/1", { seats: 3 }),
  },
  {
    key: "DELETE cinego.test/bookings/{id}",
    summary: "Cancels a booking, and answers 204",
    latency: 70,
    sample: { method: "DELETE", path: "http://cinego.test/bookings/1" },
  },
  {
    key: "POST cinego.test/tokens",
    summary: "A bearer token for the account",
    latency: 100,
    sample: { method: "POST", path: "http://cinego.test/tokens" },
  },
  {
    key: "GET cinego.test/account",
    summary: "The member's account. 401 without the bearer token cinego-token",
    latency: 60,
    sample: get("http://cinego.test/account", { Authorization: "Bearer cinego-token" }),
  },
  {
    key: "ANY cinego.test/echo",
    summary: "Describes the request as it arrived",
    latency: 20,
    sample: get("http://cinego.test/echo?city=New%20York", { "X-Trace": "7" }),
  },
  {
    key: "POST cinego.test/mirror",
    summary: "Answers with the body and Content-Type that it was sent",
    latency: 20,
    sample: send("POST", "http://cinego.test/mirror", { any: "body" }),
  },
  {
    key: "ANY cinego.test/status/{code}",
    summary: "Answers with that status, from 200 to 599",
    latency: 20,
    sample: get("http://cinego.test/status/409"),
  },
] as const;

const citycare = [
  {
    key: "GET citycare.test/wards/{ward}/beds",
    summary: "The free beds in a ward: 2 in icu, 11 elsewhere",
    latency: 90,
    sample: get("http://citycare.test/wards/icu/beds"),
  },
  {
    key: "GET citycare.test/patients/{id}",
    summary: "Patient 1, 2 or 3",
    latency: 70,
    sample: get("http://citycare.test/patients/1"),
  },
  {
    key: "GET citycare.test/patients/{id}/insurance",
    summary: "A patient's insurance. Patient 2 has none: 204 with no body",
    latency: 50,
    sample: get("http://citycare.test/patients/1/insurance"),
  },
  {
    key: "POST citycare.test/admissions",
    summary: "Admits a patient to a ward",
    latency: 150,
    sample: send("POST", "http://citycare.test/admissions", { patient: "Meera", ward: "icu" }),
  },
  {
    key: "POST citycare.test/audit",
    summary: "Writes an audit entry, and answers 204 with no body",
    latency: 60,
    sample: send("POST", "http://citycare.test/audit", { action: "admit", patient: "Meera" }),
  },
] as const;

const tiffinbox = [
  {
    key: "GET tiffinbox.test/kitchen/menu",
    summary: "Today's dishes. The first two calls get 503",
    latency: 100,
    failFirst: 2,
    sample: get("http://tiffinbox.test/kitchen/menu"),
  },
  {
    key: "GET tiffinbox.test/kitchen/eta",
    summary: "The minutes until delivery",
    latency: 250,
    sample: get("http://tiffinbox.test/kitchen/eta"),
  },
  {
    key: "POST tiffinbox.test/kitchen/orders",
    summary: "Cooks an order. With 20 already cooking, it answers 429 in 10 ms",
    latency: 200,
    sample: send("POST", "http://tiffinbox.test/kitchen/orders", { dish: "Dal Rice", quantity: 1 }),
  },
  {
    key: "GET tiffinbox.test/users/{id}",
    summary: "A customer. Every id from 1 up exists",
    latency: 300,
    sample: get("http://tiffinbox.test/users/1"),
  },
  {
    key: "GET tiffinbox.test/users/{id}/orders",
    summary: "A customer's orders",
    latency: 200,
    sample: get("http://tiffinbox.test/users/1/orders"),
  },
  {
    key: "GET tiffinbox.test/users/{id}/points",
    summary: "A customer's loyalty points",
    latency: 150,
    sample: get("http://tiffinbox.test/users/1/points"),
  },
  {
    key: "GET tiffinbox.test/cars",
    summary: "90 delivery cars, one each 100 ms, as JSON, NDJSON or SSE according to Accept",
    latency: 100,
    sample: get("http://tiffinbox.test/cars", { Accept: "application/x-ndjson" }),
  },
] as const;

export type EndpointKey = (typeof cinego | typeof citycare | typeof tiffinbox)[number]["key"];

export const SERVICES: readonly Service[] = [
  { name: "CineGo", host: "cinego.test", summary: "A cinema", endpoints: cinego },
  { name: "CityCare", host: "citycare.test", summary: "A hospital", endpoints: citycare },
  { name: "TiffinBox", host: "tiffinbox.test", summary: "A lunch delivery", endpoints: tiffinbox },
];

/** The parts of an endpoint's key. The method `ANY` stands for all of them. */
export function partsOf(key: string): { method: string; host: string; path: string } {
  const [method, address] = key.split(" ");
  const slash = address.indexOf("/");
  return { method, host: address.slice(0, slash), path: address.slice(slash) };
}
