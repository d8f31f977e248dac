import { useEffect } from "react";
import { slots } from "../progress/format.ts";
import { store } from "./storage.ts";

export function noteVisit(path: string, title: string): void {
  store.write(slots.lastVisit(), { path, title, at: Date.now() });
}

/** Makes this page the one that "Continue" leads to. */
export function useNoteVisit(path: string, title: string): void {
  useEffect(() => noteVisit(path, title), [path, title]);
}
