/**
 * Stands in for MSW's cookie store in a worker's bundle. That one needs `localStorage`, is larger
 * than all the rest of MSW, and would keep cookies that Spring's clients do not keep.
 */
export const cookieStore = {
  getCookies: () => [],
  async setCookie() {},
};
