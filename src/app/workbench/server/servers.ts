import type { ServerKind } from "../../../trace/scenario.ts";

export const SERVER_NAMES: Record<ServerKind, string> = {
  mvc: "Spring MVC",
  "virtual-threads": "MVC on virtual threads",
  webflux: "WebFlux",
};
