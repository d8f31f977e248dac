import { compileTypeScript } from "../compile/typescript.ts";
import { coreRuntime } from "../runtime.ts";
import type { Connection } from "./protocol.ts";
import { REHEARSAL } from "./rehearsal.ts";
import { serve } from "./serve.ts";

export function start(connection: Connection): void {
  serve(connection, { compiler: compileTypeScript, runtime: coreRuntime }, REHEARSAL);
}
