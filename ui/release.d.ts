declare const RELEASE: { version: string; files: string[] };
