import type { Language } from "../../trace/program.ts";
import { setLanguage, useLanguage } from "../storage.ts";

export const LANGUAGE_NAMES: Record<Language, string> = { typescript: "TypeScript", java: "Java" };

const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

export function LanguageSwitch() {
  const current = useLanguage();
  return (
    <fieldset className="language-switch" aria-label="Language">
      {LANGUAGES.map((language) => (
        <button
          key={language}
          className="button quiet"
          aria-pressed={language === current}
          onClick={() => setLanguage(language)}
        >
          <span data-short={language === "typescript" ? "TS" : undefined}>
            {LANGUAGE_NAMES[language]}
          </span>
        </button>
      ))}
    </fieldset>
  );
}
