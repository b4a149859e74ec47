/** The folder that the site is served from. */
export const SITE = new URL('./', document.baseURI);

/** Names a database, lock or setting after the site's path, since two courses may share one origin. */
export const siteName = (name: string): string => `howdah:${SITE.pathname}:${name}`;
