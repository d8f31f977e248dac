import { useLayoutEffect, useRef, useState, type KeyboardEvent, type PointerEvent } from "react";
import "./Splitter.css";

const [LEAST, MOST] = [20, 80];
const KEY_STEP = 5;

interface Props {
  label: string;
  /** The first pane's share until it is moved, in percent. */
  initial: number;
  between?: "columns" | "rows";
}

/**
 * A handle between the two panes of a grid. It sets `--split`, the first pane's size, on the grid.
 * It is dragged, or moved with the arrow keys; a click steps through the usual sizes.
 */
export function Splitter({ label, initial, between = "columns" }: Props) {
  const isUpright = between === "columns";
  const [percent, setPercent] = useState(initial);
  const handle = useRef<HTMLDivElement>(null);
  const hasDragged = useRef(false);

  useLayoutEffect(() => {
    handle.current!.parentElement!.style.setProperty("--split", `${percent}%`);
  }, [percent]);

  function moveTo(wanted: number) {
    setPercent(Math.min(MOST, Math.max(LEAST, wanted)));
  }

  function onPointerDown({ currentTarget, pointerId }: PointerEvent<HTMLElement>) {
    hasDragged.current = false;
    currentTarget.setPointerCapture(pointerId);
  }

  function onPointerMove({
    currentTarget,
    pointerId,
    clientX,
    clientY,
  }: PointerEvent<HTMLElement>) {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    hasDragged.current = true;
    const { left, top, width, height } = currentTarget.parentElement!.getBoundingClientRect();
    moveTo(100 * (isUpright ? (clientX - left) / width : (clientY - top) / height));
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const targets: Record<string, number | undefined> = {
      [isUpright ? "ArrowLeft" : "ArrowUp"]: percent - KEY_STEP,
      [isUpright ? "ArrowRight" : "ArrowDown"]: percent + KEY_STEP,
      Home: LEAST,
      End: MOST,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    moveTo(target);
  }

  const nextStop = [30, 50, 70].find((stop) => stop > percent) ?? 30;
  return (
    <div
      ref={handle}
      className="splitter"
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an <hr> cannot be moved
      role="separator"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- one that moves is a widget
      tabIndex={0}
      aria-label={label}
      aria-orientation={isUpright ? "vertical" : "horizontal"}
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={Math.round(percent)}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onClick={() => hasDragged.current || moveTo(nextStop)}
      onKeyDown={onKeyDown}
    />
  );
}
