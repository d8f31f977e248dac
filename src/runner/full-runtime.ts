import * as globals from "./globals.ts";
import { coreRuntime, type Runtime } from "./runtime.ts";

/** All that Fluxlab simulates. The browser downloads it only for a run that needs it. */
export const fullRuntime: Runtime = { ...coreRuntime, globals };
