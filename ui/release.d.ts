declare const RELEASE: { version: string; sizes: Record<string, number> };
