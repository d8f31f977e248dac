export type Language = "typescript" | "java";

/** What a learner wrote. */
export interface Program {
  language: Language;
  source: string;
  /** The application's settings, as `.properties` or YAML text. */
  properties?: string;
}
