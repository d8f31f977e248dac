import type { ServiceData } from "../trace/scenario.ts";
import { inTurn } from "./data.ts";
import {
  json,
  JSON_TYPE,
  notFound,
  Refusal,
  type Reply,
  type Resolvers,
  toJson,
  type Visit,
} from "./reply.ts";
import { fieldsOf } from "./request-body.ts";

const KITCHEN_CAPACITY = 20;
const CAR_COUNT = 90;
const NAMES = ["Asha", "Ravi", "Lena", "Omar", "Mei"];
const CITIES = ["Pune", "Chennai", "Mumbai"];
const BRANDS = ["Tata", "Mahindra", "Maruti", "Hyundai"];
const COLORS = ["red", "white", "blue", "green", "yellow"];

export function tiffinbox(data: ServiceData): Resolvers<"tiffinbox.test"> {
  let orders = 0;
  return {
    "GET tiffinbox.test/kitchen/menu": () => json(data.menu),
    "GET tiffinbox.test/kitchen/eta": () => json(data.etaMinutes),
    "POST tiffinbox.test/kitchen/orders": (visit) => {
      const fields = fieldsOf(visit, { dish: "string", quantity: "number" });
      if (visit.inProgress >= KITCHEN_CAPACITY) {
        throw new Refusal(429, { latency: 10, headers: { "Retry-After": "1" } });
      }
      const order = { id: ++orders, ...fields };
      visit.keep("order", order);
      return json(order, { status: 201 });
    },
    "GET tiffinbox.test/users/{id}": (visit) => {
      const id = customerId(visit);
      return json({ id, name: inTurn(NAMES, id - 1), city: inTurn(CITIES, id - 1) });
    },
    "GET tiffinbox.test/users/{id}/orders": (visit) => {
      const id = customerId(visit);
      return json([
        { id: id * 100 + 1, dish: "Dal Rice", quantity: 2 },
        { id: id * 100 + 2, dish: "Paneer Thali", quantity: 1 },
      ]);
    },
    "GET tiffinbox.test/users/{id}/points": (visit) => json(100 + 20 * customerId(visit)),
    "GET tiffinbox.test/cars": cars,
  };
}

function customerId({ params }: Visit): number {
  if (!/^[1-9]\d{0,6}$/.test(params.id)) throw notFound();
  return Number(params.id);
}

type Framing = (car: string, index: number) => string;

const FRAMINGS: Record<string, Framing> = {
  [JSON_TYPE]: (car, index) => (index === 0 ? "[" : ",") + car + (index + 1 < CAR_COUNT ? "" : "]"),
  "application/x-ndjson": (car) => `${car}\n`,
  "text/event-stream": (car) => `data:${car}\n\n`,
};

function cars({ request }: Visit): Reply {
  const accepted = (request.headers.get("Accept") ?? "").split(/[,;]\s*/);
  const type = accepted.find((each) => Object.hasOwn(FRAMINGS, each)) ?? JSON_TYPE;
  const parts = Array.from({ length: CAR_COUNT }, (_, index) => {
    const car = { id: index + 1, brand: inTurn(BRANDS, index), color: inTurn(COLORS, index) };
    return FRAMINGS[type](toJson(car), index);
  });
  return { status: 200, headers: { "Content-Type": type }, parts, pause: 100 };
}
