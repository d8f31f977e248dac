export const Application = { prepare: (..._: unknown[]) => ({ start() {} }) };
