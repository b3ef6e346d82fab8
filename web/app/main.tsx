import '#web/ui/base.css';
import '#web/ui/tokens.css';
import { render } from 'preact';
import { currentAccount } from '#web/data/account.ts';
import { takeUpAccount } from '#web/data/handover.ts';
import { listenForInstallOffer } from '#web/data/install.ts';
import { withText } from '#web/i18n/text.ts';
import { announce } from '#web/ui/announce.ts';
import { App } from './app.tsx';
import { followPreferences } from './appearance.ts';

/** Long enough for the first screen to have the connection to itself. */
const settlingMs = 300;

async function startServiceWorker() {
  try {
    const { keepUpToDate } = await withText(import('./update/keep-up-to-date.tsx'));
    await keepUpToDate();
  } catch (error) {
    // The app works without it, and tries again at the next visit.
    console.warn('Haversack could not be saved for offline use.', error);
  }
}

function startCatchingUp() {
  import('#web/data/catch-up.ts').then(({ catchUp }) => catchUp(), console.warn);
}

async function start() {
  followPreferences();
  listenForInstallOffer();
  const greeting = await takeUpAccount();
  render(<App />, document.getElementById('app') ?? document.body);
  if (greeting) announce(greeting);
  if (currentAccount()) setTimeout(startCatchingUp, settlingMs);
  if (import.meta.env.PROD && 'serviceWorker' in navigator) setTimeout(startServiceWorker, settlingMs);
}

start();
