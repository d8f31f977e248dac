import { isAnyRunUnderWay } from "./workbench/runs.ts";

const QUIET_MILLIS = 3000;

export const canWorkOffline = import.meta.env.PROD && "serviceWorker" in navigator;

/**
 * Starts the service worker, which copies the whole site. The page and its first result have the
 * network to themselves before that.
 */
export function keepOfflineWhenQuiet(): () => void {
  const timer = setInterval(() => {
    if (isAnyRunUnderWay()) return;
    clearInterval(timer);
    if (canWorkOffline) navigator.serviceWorker.register("./sw.js").catch(console.warn);
  }, QUIET_MILLIS);
  return () => clearInterval(timer);
}
