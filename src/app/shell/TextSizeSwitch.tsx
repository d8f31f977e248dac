import { useLayoutEffect } from "react";
import { slots } from "../../progress/format.ts";
import { changeSettings, useStored } from "../storage.ts";

const SCALES = [1, 1.25, 1.5];

/** Enlarges text, code and diagrams together, for a projector. */
export function TextSizeSwitch() {
  const scale = useStored(slots.settings())?.textScale ?? 1;
  const next = SCALES.find((larger) => larger > scale) ?? 1;

  useLayoutEffect(() => {
    document.documentElement.style.setProperty("--chosen-text-scale", `${scale}`);
  }, [scale]);

  const label = `Text size: ${scale * 100}%`;
  return (
    <button
      className="button quiet text-size"
      aria-label={label}
      title={`${label}. Change it to ${next * 100}%`}
      onClick={() => changeSettings({ textScale: next })}
    >
      <svg width={20} height={18} viewBox="0 0 20 18" aria-hidden>
        <path
          d="M1 15l3-8 3 8M2 12.5h4M9 15l5-12 5 12M10.7 11h6.6"
          fill="none"
          stroke="currentColor"
          strokeWidth={1.5}
          strokeLinejoin="round"
        />
      </svg>
    </button>
  );
}
