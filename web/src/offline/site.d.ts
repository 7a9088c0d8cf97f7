// What vite.site.config.ts knows when it builds the site.

/** By name: where a file is, and its size there. Each is gzipped, as a plain host will not do that. */
declare const SITE_FILES: Record<string, { path: string; bytes: number }>;

declare const SITE_CATALOG: import("../generated/messages").CatalogGame[];
