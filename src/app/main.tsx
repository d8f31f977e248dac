import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import "./tokens.css";
import "./base.css";
import "./controls.css";
import { Shell } from "./shell/Shell.tsx";

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <Router hook={useHashLocation}>
      <Shell />
    </Router>
  </StrictMode>,
);
