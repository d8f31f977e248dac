import type { ReactNode } from "react";
import { matchRoute, type Parser } from "wouter";
import { HomePage } from "./pages/home/HomePage.tsx";
import { notFound } from "./shell/ErrorPage.tsx";

/** The parts of an address that a route's pattern names. */
export type Params = Record<string, string | undefined>;

interface PageModule {
  /** Loads whatever the page shows, and gives the page. */
  page: (params: Params) => ReactNode | Promise<ReactNode>;
}

/** The first that matches wins. Only the first screen is in the first download. */
const ROUTES: Record<string, () => Promise<PageModule>> = {
  "/": async () => ({ page: () => <HomePage /> }),
  "/course": () => import("./pages/course/CoursePage.tsx"),
  "/saved": () => import("./pages/saved/SavedPage.tsx"),
  "/shared/*?": () => import("./pages/shared/SharedPage.tsx"),
  "/playground/*?": () => import("./pages/playground/PlaygroundPage.tsx"),
  "/lessons/:id/quiz": () => import("./pages/quiz/QuizPage.tsx"),
  "/lessons/:id/:section?": () => import("./pages/lesson/LessonPage.tsx"),
  "/exam": () => import("./pages/exam/ExamPage.tsx"),
  "/missed/:lesson?": () => import("./pages/quiz/MissedPage.tsx"),
  "/cheat-sheet/:section?": () => import("./pages/cheat-sheet/CheatSheetPage.tsx"),
  "/reference/:type?/:member?": () => import("./pages/reference/ReferencePage.tsx"),
  "/problems": () => import("./pages/course/ProblemsPage.tsx"),
  "/problems/:id": () => import("./pages/problem/ProblemPage.tsx"),
};

export interface Destination {
  page: ReactNode;
  /** The id of the heading to scroll to. */
  section?: string;
}

export async function destinationOf(path: string, parser: Parser): Promise<Destination> {
  for (const [pattern, load] of Object.entries(ROUTES)) {
    const [matches, params] = matchRoute<Params>(parser, pattern, path.split("?")[0]);
    if (!matches) continue;
    const { page } = await load();
    return { page: await page(params), section: params.section };
  }
  return notFound("page");
}
