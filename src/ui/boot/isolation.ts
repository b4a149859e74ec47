import { SITE, siteName } from './site.ts';

const RELOADED = siteName('reloaded');

/** Makes shared memory available, reloading the page once under the service worker if need be. */
export async function ensureIsolation(): Promise<void> {
  if (crossOriginIsolated) return sessionStorage.removeItem(RELOADED);
  if (!isSecureContext) throw new Error('The lab needs an address that starts with https:// or http://localhost.');
  if (!('serviceWorker' in navigator) || sessionStorage.getItem(RELOADED)) {
    sessionStorage.removeItem(RELOADED);
    throw new Error('This browser cannot run jobs here. Open the lab in a tab of its own, not in a private window.');
  }
  await navigator.serviceWorker.register(new URL('service-worker.js', SITE));
  await navigator.serviceWorker.ready;
  sessionStorage.setItem(RELOADED, 'yes');
  location.reload();
  await new Promise(() => undefined);
}
