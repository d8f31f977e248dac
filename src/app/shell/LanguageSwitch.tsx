import type { Language } from "../../trace/program.ts";
import { setLanguage, useLanguage } from "../storage.ts";

const NAMES: [Language, string][] = [
  ["typescript", "TypeScript"],
  ["java", "Java"],
];

export function LanguageSwitch() {
  const current = useLanguage();
  return (
    <fieldset className="language-switch" aria-label="Language">
      {NAMES.map(([language, name]) => (
        <button
          key={language}
          className="button quiet"
          aria-pressed={language === current}
          onClick={() => setLanguage(language)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
