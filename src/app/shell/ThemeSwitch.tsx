import { useLayoutEffect } from "react";
import { slots } from "../../progress/format.ts";
import { changeSettings, useStored } from "../storage.ts";
import { useMediaQuery } from "../useMediaQuery.ts";

/** The system's theme applies until the learner chooses the other one. */
export function ThemeSwitch() {
  const theme = useStored(slots.settings())?.theme;
  const systemTheme = useMediaQuery("(prefers-color-scheme: dark)") ? "dark" : "light";
  const other = (theme ?? systemTheme) === "dark" ? "light" : "dark";

  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);

  const toggle = () => changeSettings({ theme: other });
  const label = `Switch to the ${other} theme`;
  return (
    <button className="button quiet" aria-label={label} title={label} onClick={toggle}>
      <svg width={18} height={18} viewBox="0 0 18 18" aria-hidden>
        <circle cx={9} cy={9} r={7} fill="none" stroke="currentColor" strokeWidth={1.5} />
        <path d="M9 2a7 7 0 0 1 0 14z" fill="currentColor" />
      </svg>
    </button>
  );
}
