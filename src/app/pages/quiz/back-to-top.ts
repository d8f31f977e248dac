/** For a page whose questions have just been replaced: the eye and the keyboard start again. */
export function backToTop(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}
