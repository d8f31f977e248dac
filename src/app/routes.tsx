import type { RouteObject } from "react-router";
import { HomePage } from "./pages/home/HomePage.tsx";
import { ErrorPage, notFound } from "./shell/ErrorPage.tsx";
import { Shell } from "./shell/Shell.tsx";

/** Only the first screen is in the first download. Each other page exports `Component` and `loader`. */
const pages: RouteObject[] = [
  { index: true, Component: HomePage },
  { path: "course", lazy: () => import("./pages/course/CoursePage.tsx") },
  { path: "playground", lazy: () => import("./pages/playground/PlaygroundPage.tsx") },
  { path: "lessons/:id", lazy: () => import("./pages/lesson/LessonPage.tsx") },
  { path: "lessons/:id/quiz", lazy: () => import("./pages/quiz/QuizPage.tsx") },
  { path: "problems/:id", lazy: () => import("./pages/problem/ProblemPage.tsx") },
  { path: "*", element: null, loader: () => notFound("page") },
];

export const routes: RouteObject[] = [
  {
    Component: Shell,
    hydrateFallbackElement: <p className="loading">Loading…</p>,
    children: [{ ErrorBoundary: ErrorPage, children: pages }],
  },
];
