import { useRef, useState, type KeyboardEvent, type PointerEvent } from "react";
import "./Splitter.css";

const [LEAST, MOST] = [20, 80];
const KEY_STEP = 5;

interface Props {
  label: string;
  /** The first column's share of the width until it is moved, in percent. */
  initial: number;
}

/**
 * A handle between the two columns of a grid. It sets `--split`, the first column's width, on the
 * grid. It is dragged, or moved with the arrow keys; a click steps through the usual widths.
 */
export function Splitter({ label, initial }: Props) {
  const [percent, setPercent] = useState(initial);
  const hasDragged = useRef(false);

  function moveTo(handle: HTMLElement, wanted: number) {
    const split = Math.min(MOST, Math.max(LEAST, wanted));
    handle.parentElement!.style.setProperty("--split", `${split}%`);
    setPercent(split);
  }

  function onPointerDown({ currentTarget, pointerId }: PointerEvent<HTMLElement>) {
    hasDragged.current = false;
    currentTarget.setPointerCapture(pointerId);
  }

  function onPointerMove({ currentTarget, pointerId, clientX }: PointerEvent<HTMLElement>) {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    hasDragged.current = true;
    const { left, width } = currentTarget.parentElement!.getBoundingClientRect();
    moveTo(currentTarget, (100 * (clientX - left)) / width);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const targets: Record<string, number | undefined> = {
      ArrowLeft: percent - KEY_STEP,
      ArrowRight: percent + KEY_STEP,
      Home: LEAST,
      End: MOST,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    moveTo(event.currentTarget, target);
  }

  const nextStop = [30, 50, 70].find((stop) => stop > percent) ?? 30;
  return (
    <div
      className="splitter"
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an <hr> cannot be moved
      role="separator"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- one that moves is a widget
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={Math.round(percent)}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onClick={({ currentTarget }) => hasDragged.current || moveTo(currentTarget, nextStop)}
      onKeyDown={onKeyDown}
    />
  );
}
