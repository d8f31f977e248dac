import process from "node:process";
import type { WatchRejections } from "./execute.ts";

export const watchNodeRejections: WatchRejections = () => {
  const unhandled = new Map<Promise<unknown>, unknown>();
  const add = (reason: unknown, promise: Promise<unknown>) => unhandled.set(promise, reason);
  const remove = (promise: Promise<unknown>) => unhandled.delete(promise);
  process.on("unhandledRejection", add).on("rejectionHandled", remove);
  return async () => {
    process.off("unhandledRejection", add).off("rejectionHandled", remove);
    return [...unhandled.values()];
  };
};
