import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import "./tokens.css";
import "./base.css";
import "./controls.css";
import { warmUpSandbox } from "../runner/sandbox/sandbox.ts";
import { Shell } from "./shell/Shell.tsx";
import { currentLanguage } from "./storage.ts";

warmUpSandbox(currentLanguage());

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <Router hook={useHashLocation}>
      <Shell />
    </Router>
  </StrictMode>,
);
