import { Link, useLocation } from "wouter";
import logo from "/logo.svg";
import { links } from "../links.ts";
import { SearchButton } from "../search/SearchButton.tsx";
import { CurrentPage } from "./CurrentPage.tsx";
import { DownloadNotice } from "./DownloadNotice.tsx";
import { LanguageSwitch } from "./LanguageSwitch.tsx";
import "./Shell.css";
import { StorageNotices } from "./StorageNotices.tsx";
import { TextSizeSwitch } from "./TextSizeSwitch.tsx";
import { ThemeSwitch } from "./ThemeSwitch.tsx";

export function Shell() {
  const [path] = useLocation();
  const navLink = (to: string, name: string) => (
    <Link to={to} aria-current={path.startsWith(to) ? "page" : undefined}>
      {name}
    </Link>
  );

  return (
    <div className="shell">
      <button className="button skip-link" onClick={() => document.querySelector("main")?.focus()}>
        Skip to content
      </button>
      <header className="site-header">
        <Link to="/" className="brand">
          <img src={logo} alt="" width={26} height={26} />
          <span>Fluxlab</span>
        </Link>
        <nav aria-label="Site">
          {navLink(links.course, "Course")}
          {navLink(links.playground(), "Playground")}
          <span className="wide-only">{navLink(links.reference(), "Reference")}</span>
          <span className="widest-only">{navLink(links.saved, "Your work")}</span>
        </nav>
        <SearchButton />
        <LanguageSwitch />
        <TextSizeSwitch />
        <ThemeSwitch />
      </header>
      <StorageNotices />
      <DownloadNotice />
      <CurrentPage />
      <footer className="site-footer">
        <Link to={links.saved}>Your work: export, import and offline use</Link>
      </footer>
    </div>
  );
}
