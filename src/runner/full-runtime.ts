import * as rxjs from "rxjs";
import * as operators from "rxjs/operators";
import { sendLoad } from "../spring/server/load.ts";
import { server } from "../spring/server/server.ts";
import { Netty } from "../spring/server/webflux/netty.ts";
import { BlockHound } from "../spring/testing/block-hound.ts";
import * as globals from "./globals.ts";
import { coreRuntime, type Runtime } from "./runtime.ts";

/** All that Fluxlab simulates. The browser downloads it only for a run that needs it. */
export const fullRuntime: Runtime = {
  globals,
  modules: { rxjs, "rxjs/operators": operators },
  prepare(scenario) {
    coreRuntime.prepare(scenario);
    if (scenario.blockHound) BlockHound.install();
    server().reactiveEngine = Netty;
  },
  async sendTraffic(scenario) {
    await coreRuntime.sendTraffic(scenario);
    sendLoad(scenario.load);
  },
};
