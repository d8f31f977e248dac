import process from "node:process";
import type { WatchRejections } from "./execute.ts";

export const watchNodeRejections: WatchRejections = (listener) => {
  process.on("unhandledRejection", listener);
  return () => process.off("unhandledRejection", listener);
};
