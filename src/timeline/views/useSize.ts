import { type RefObject, useLayoutEffect, useState } from "react";

/** The inner size of an element, without its scroll bars. 0 until it is on the page. */
export function useSize(ref: RefObject<HTMLElement | null>, side: "clientWidth" | "clientHeight") {
  const [size, setSize] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = () => setSize((before) => element[side] || before);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [ref, side]);
  return size;
}
