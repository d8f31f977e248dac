import type { ReactNode } from "react";
import "./Notice.css";

interface Props {
  tone: "info" | "warning" | "error" | "success";
  children: ReactNode;
  actions?: ReactNode;
}

/** A message that screen readers announce when it appears. */
export function Notice({ tone, children, actions }: Props) {
  const isUrgent = tone === "warning" || tone === "error";
  return (
    <div className="notice" data-tone={tone} role={isUrgent ? "alert" : "status"}>
      <p>{children}</p>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}
