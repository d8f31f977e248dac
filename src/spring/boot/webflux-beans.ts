import type { Steps } from "../../jdk/steps.ts";
import { reactiveBeans } from "../server/app.ts";
import type { WebExceptionHandler, WebFilter } from "../server/webflux/beans.ts";
import type { RouterFunction } from "../server/webflux/router-functions.ts";
import type { Beans } from "./beans.ts";

/** Hands the beans that WebFlux looks for to the server. */
export function* installWebFluxBeans(beans: Beans): Steps<void> {
  for (const { bean, line } of yield* beans.ranked({ name: "RouterFunction" }))
    reactiveBeans("A RouterFunction", line).routers.push(bean as RouterFunction);
  for (const { bean, line } of yield* beans.ranked({ name: "WebFilter" }))
    reactiveBeans("A WebFilter", line).filters.push(bean as WebFilter);
  for (const name of ["WebExceptionHandler", "ErrorWebExceptionHandler"]) {
    const replacesBoots = name === "ErrorWebExceptionHandler";
    for (const { bean, order, line } of yield* beans.ranked({ name })) {
      const handle = bean as WebExceptionHandler;
      reactiveBeans("A WebExceptionHandler", line).errorHandlers.push({
        order,
        handle,
        replacesBoots,
      });
    }
  }
}
