import { create } from 'zustand';
import { getWords, useWords } from '../messages/words.ts';
import { notify } from '../storage/notices.ts';

/** `install` is there while the browser is ready to install the app. */
export const useInstall = create<{ install?: () => void }>(() => ({}));

// A new version waits to be asked for, since the page must reload to use it.
function offerUpdate({ waiting, active }: ServiceWorkerRegistration): void {
  if (!waiting || !active) return;
  function run(): void {
    if (waiting?.state !== 'installed') return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' });
  }
  notify({
    text: ({ site }) => site.updateReady,
    action: { label: ({ site }) => site.update, run },
  });
}

/** The site is stored without its translations, so the service worker is told of each one used. */
function keepLanguage({ installing, waiting, active }: ServiceWorkerRegistration): void {
  const code = getWords().library.lang.split('-')[0];
  if (code === 'en') return;
  (installing ?? waiting ?? active)?.postMessage({ type: 'KEEP_LANGUAGE', code });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  offerUpdate(registration);
  keepLanguage(registration);
  useWords.subscribe(() => keepLanguage(registration));
  registration.addEventListener('updatefound', () =>
    registration.installing?.addEventListener('statechange', () => offerUpdate(registration)),
  );
}

/** Stores the site for use offline, and listens for the chance to install it. */
export function workOffline(): void {
  addEventListener('beforeinstallprompt', (event) =>
    useInstall.setState({
      install() {
        useInstall.setState({ install: undefined });
        void (event as Event & { prompt: () => Promise<void> }).prompt();
      },
    }),
  );
  // Where service workers are missing or forbidden, the site still works online.
  addEventListener('load', () => register().catch(() => undefined));
}
