import { useEffect, useRef } from "react";
import { Link, NavLink, Outlet, ScrollRestoration, useLocation } from "react-router";
import logo from "/logo.svg";
import { links } from "../links.ts";
import { LanguageSwitch } from "./LanguageSwitch.tsx";
import "./Shell.css";
import { StorageNotices } from "./StorageNotices.tsx";
import { ThemeSwitch } from "./ThemeSwitch.tsx";

export function Shell() {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);

  // A new page starts keyboard and screen reader users at its content, as a page load would.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <div className="shell">
      <button className="button skip-link" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <header className="site-header">
        <Link to="/" className="brand">
          <img src={logo} alt="" width={26} height={26} />
          <span>Fluxlab</span>
        </Link>
        <nav aria-label="Site">
          <NavLink to={links.course}>Course</NavLink>
          <NavLink to={links.playground()}>Playground</NavLink>
        </nav>
        <LanguageSwitch />
        <ThemeSwitch />
      </header>
      <StorageNotices />
      <main ref={main} tabIndex={-1}>
        <Outlet />
      </main>
      {/* Keyed by address: every typed or pasted hash address has the same default key. */}
      <ScrollRestoration getKey={(location) => location.pathname + location.hash} />
    </div>
  );
}
