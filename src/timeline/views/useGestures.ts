import { type KeyboardEvent, type MouseEvent, type PointerEvent, type RefObject } from "react";
import { useEffect, useEffectEvent, useRef } from "react";
import type { Travel } from "../useTravel.ts";

export const ZOOM_STEP = 2;
const PAN_STEP = 120;
/** A press that moves less than this is a click. */
const DRAG_THRESHOLD = 4;

/**
 * Dragging on the ruler scrubs. Dragging on the rows pans when zoomed in, and scrubs otherwise.
 * Pinching and Ctrl+wheel zoom. A plain wheel and a vertical swipe are left to scroll.
 */
export function useGestures(ref: RefObject<HTMLElement | null>, plotLeft: number, travel: Travel) {
  const pointers = useRef(new Map<number, number>());
  const press = useRef({ x: 0, isOnRuler: false, hasDragged: false });

  function xOf({ clientX }: { clientX: number }): number {
    const { left, width } = ref.current!.getBoundingClientRect();
    const textScale = width / ref.current!.offsetWidth;
    return (clientX - left) / textScale - plotLeft;
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    const { ctrlKey, metaKey, shiftKey, deltaX, deltaY } = event;
    const isSideways = shiftKey || Math.abs(deltaX) > Math.abs(deltaY);
    if (ctrlKey || metaKey) travel.zoom(2 ** (-deltaY / 150), xOf(event));
    else if (isSideways && travel.viewport.zoom > 1) travel.pan(deltaX || deltaY);
    else return;
    event.preventDefault();
  });

  // React's own wheel listeners are passive, and so cannot stop the page from zooming.
  useEffect(() => {
    const element = ref.current!;
    const listener = (event: WheelEvent) => onWheel(event);
    element.addEventListener("wheel", listener, { passive: false });
    return () => element.removeEventListener("wheel", listener);
  }, [ref]);

  function onPointerDown(event: PointerEvent): void {
    const x = xOf(event);
    const target = event.target as Element;
    if (event.isPrimary) pointers.current.clear();
    press.current = { x, isOnRuler: Boolean(target.closest(".tl-ruler")), hasDragged: false };
    if (event.button !== 0 || !target.closest(".tl-plot")) return;
    pointers.current.set(event.pointerId, x);
    if (press.current.isOnRuler && event.isPrimary) travel.scrub(x);
  }

  function onPointerMove(event: PointerEvent): void {
    const before = pointers.current.get(event.pointerId);
    if (before === undefined || event.buttons === 0) return;
    const x = xOf(event);
    if (!press.current.hasDragged && Math.abs(x - press.current.x) < DRAG_THRESHOLD) return;
    press.current.hasDragged = true;
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.current.set(event.pointerId, x);

    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    if (other !== undefined) travel.zoom(spread(x, other) / spread(before, other), other);
    else if (press.current.isOnRuler || travel.viewport.zoom === 1) travel.scrub(x);
    else travel.pan(before - x);
  }

  const onPointerUp = (event: PointerEvent) => void pointers.current.delete(event.pointerId);

  function onClickCapture(event: MouseEvent): void {
    if (press.current.hasDragged) event.stopPropagation();
    press.current.hasDragged = false;
  }

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: onPointerUp,
    onClickCapture,
  };
}

function spread(a: number, b: number): number {
  return Math.max(24, Math.abs(a - b));
}

export function handleKey(event: KeyboardEvent, travel: Travel): void {
  const move = (direction: 1 | -1) =>
    event.shiftKey ? travel.pan(direction * PAN_STEP) : travel.step(direction);
  const actions: Record<string, (() => void) | undefined> = {
    ArrowRight: () => move(1),
    ArrowLeft: () => move(-1),
    Home: travel.toStart,
    End: travel.showAll,
    Escape: travel.showAll,
    " ": event.target instanceof HTMLButtonElement ? undefined : travel.togglePlay,
    "+": () => travel.zoom(ZOOM_STEP),
    "=": () => travel.zoom(ZOOM_STEP),
    "-": () => travel.zoom(1 / ZOOM_STEP),
    "0": travel.resetZoom,
  };
  const action = actions[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}
