import type { Plugin } from "esbuild";

/** Modules of libraries that a worker does without, each with the code that takes its place. */
const STAND_INS: [RegExp, string][] = [
  // It needs localStorage, is larger than the rest of MSW, and keeps cookies that Spring would not.
  [/msw.+cookieStore\.mjs$/, "export const cookieStore = { getCookies: () => [], setCookie() {} }"],
  // Sucrase only strips types here, always with the same options.
  [/sucrase.+[\\/]Options\.js$/, "export function validateOptions() {}"],
  [
    /sucrase.+(CJS|JSX|React|Jest|Flow|OptionalChaining)\w*(Transformer|Processor)\.js$/,
    "exports._ = 0",
  ],
  [/sucrase.+[\\/](flow|jsx.index|computeSourceMap|formatTokens)\.js$/, "exports._ = 0"],
];

export const standIns: Plugin = {
  name: "stand-ins",
  setup({ onLoad }) {
    for (const [filter, contents] of STAND_INS) onLoad({ filter }, () => ({ contents }));
  },
};
