export const ANNOTATIONS: Record<string, { attributes: string[] }> = {};
