import { useSyncExternalStore } from "react";
import { Drafts } from "../progress/drafts.ts";
import { slots, type Settings, type Slot } from "../progress/format.ts";
import { Store } from "../progress/store.ts";
import type { Language } from "../trace/program.ts";

export const store = new Store(() => localStorage);
export const drafts = new Drafts(store);

addEventListener("storage", store.notify);
// The browser then asks before the tab closes or reloads.
addEventListener("beforeunload", (event) => {
  if (store.hasUnsaved) event.preventDefault();
});

/** Draws again whenever what `read` gives has changed, in this tab or another. */
export function useStoreValue<T>(read: () => T): T {
  return useSyncExternalStore(store.subscribe, read);
}

export function useStored<T>(slot: Slot<T>): T | undefined {
  return useStoreValue(() => store.read(slot));
}

export function changeSettings(change: Settings): void {
  store.update(slots.settings(), (settings) => ({ ...settings, ...change }));
}

/** Each tab keeps its language, so that a choice made in another does not swap its editor. */
let tabLanguage = store.read(slots.settings())?.language ?? "typescript";

export function currentLanguage(): Language {
  return tabLanguage;
}

export function useLanguage(): Language {
  return useStoreValue(currentLanguage);
}

export function setLanguage(language: Language): void {
  tabLanguage = language;
  changeSettings({ language });
}
