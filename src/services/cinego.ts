import type { ServiceData } from "../trace/scenario.ts";
import { allFilms } from "./films.ts";
import {
  json,
  orNotFound,
  Refusal,
  type Reply,
  type Resolvers,
  toJson,
  type Visit,
} from "./reply.ts";
import { fieldsOf } from "./request-body.ts";

const SLOWER_FILMS = new Map([
  ["silent-orbit", 200],
  ["slow-film", 3000],
]);
const BOOKING = { movie: "string", user: "string", seats: "number" } as const;
const CATALOGUE_PART = 32 * 1024;

export function cinego(data: ServiceData): Resolvers<"cinego.test"> {
  const ratings = new Map(Object.entries(data.ratings));
  return {
    "GET cinego.test/ratings": () => json([...ratings.values()].sort((a, b) => b.stars - a.stars)),
    "GET cinego.test/ratings/{movie}": ({ params }) =>
      json(orNotFound(ratings.get(params.movie)), { latency: SLOWER_FILMS.get(params.movie) }),
    "POST cinego.test/ratings/{movie}/reviews": (visit) => {
      const review = fieldsOf(visit, { user: "string", stars: "number" });
      visit.keep("review", { movie: visit.params.movie, ...review });
      return { status: 201 };
    },
    "GET cinego.test/scores/{movie}": ({ params }) => ({
      status: 301,
      headers: { Location: `/ratings/${encodeURIComponent(params.movie)}` },
    }),
    "GET cinego.test/catalogue": catalogue,
    "GET cinego.test/search": search,
    ...bookings(),
    "POST cinego.test/tokens": () => json({ token: data.token, expiresIn: 3600 }),
    "GET cinego.test/account": ({ request }) => {
      const isMember = request.headers.get("Authorization") === `Bearer ${data.token}`;
      if (!isMember) throw new Refusal(401, { headers: { "WWW-Authenticate": "Bearer" } });
      return json({ user: "asha", tier: "gold" });
    },
    "ANY cinego.test/echo": echo,
    "POST cinego.test/mirror": mirror,
    "ANY cinego.test/status/{code}": anyStatus,
  };
}

function bookings() {
  const byId = new Map([["1", { id: 1, movie: "monsoon-express", user: "ravi", seats: 2 }]]);
  const repliesByKey = new Map<string, Reply>();
  let lastId = 1;

  const find = ({ params }: Visit) => orNotFound(byId.get(params.id));

  function change(visit: Visit, keepsOtherFields: boolean): Reply {
    const booking = find(visit);
    Object.assign(booking, fieldsOf(visit, BOOKING, keepsOtherFields ? booking : {}));
    visit.keep("change", { ...booking });
    return json(booking);
  }

  function book(visit: Visit): Reply {
    const fields = fieldsOf(visit, BOOKING);
    const booking = { id: ++lastId, ...fields };
    byId.set(String(booking.id), booking);
    visit.keep("booking", { ...booking });
    return json(booking, { status: 201, headers: { Location: `/bookings/${booking.id}` } });
  }

  return {
    "POST cinego.test/bookings": (visit: Visit) => {
      const key = visit.request.headers.get("Idempotency-Key");
      if (key === null) return book(visit);
      if (!repliesByKey.has(key)) repliesByKey.set(key, book(visit));
      return repliesByKey.get(key)!;
    },
    "GET cinego.test/bookings/{id}": (visit: Visit) => json(find(visit)),
    "PUT cinego.test/bookings/{id}": (visit: Visit) => change(visit, false),
    "PATCH cinego.test/bookings/{id}": (visit: Visit) => change(visit, true),
    "DELETE cinego.test/bookings/{id}": (visit: Visit) => {
      visit.keep("cancellation", { ...find(visit) });
      byId.delete(visit.params.id);
      return { status: 204 };
    },
  };
}

function catalogue(): Reply {
  const whole = toJson(allFilms());
  const parts = Array.from({ length: Math.ceil(whole.length / CATALOGUE_PART) }, (_, index) =>
    whole.slice(index * CATALOGUE_PART, (index + 1) * CATALOGUE_PART),
  );
  return json(null, { parts, pause: 10 });
}

function search({ request }: Visit): Reply {
  const query = new URL(request.url).searchParams;
  const words = (query.get("q") ?? "").toLowerCase();
  const genres = query.getAll("genre");
  const page = Number(query.get("page") ?? 0);
  const size = Number(query.get("size") ?? 10);
  if (![page, size].every((count) => Number.isInteger(count) && count >= 0)) throw new Refusal(400);
  const found = allFilms()
    .filter(({ title }) => title.toLowerCase().includes(words))
    .filter(({ genre }) => genres.length === 0 || genres.includes(genre));
  const headers = { "X-Total-Count": String(found.length) };
  return json(found.slice(page * size, (page + 1) * size), { headers });
}

function echo({ request, body }: Visit): Reply {
  const { search } = new URL(request.url);
  const headers = Object.fromEntries(request.headers);
  return json({ method: request.method, query: search.slice(1), headers, body });
}

function mirror({ request, body }: Visit): Reply {
  const type = request.headers.get("Content-Type");
  return { status: 200, headers: type ? { "Content-Type": type } : {}, parts: [body] };
}

function anyStatus({ params }: Visit): Reply {
  if (!/^[2-5]\d\d$/.test(params.code)) throw new Refusal(400);
  const status = Number(params.code);
  if (status >= 400) throw new Refusal(status);
  return { status };
}
