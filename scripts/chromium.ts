import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const wholeBrowsers = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
/** Chromium without its windows. It runs the tests in far less time, but has no background sync. */
const shell = 'chromium-headless-shell';

/** The browser named by `CHROMIUM_PATH`, or else one on the PATH, or else Playwright's own if it is installed. */
export function chromiumPath({ whole = false } = {}): string | undefined {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH is ${named}, where there is no file.`);
  const commands = whole ? wholeBrowsers : [shell, ...wholeBrowsers];
  const onPath = commands.map((command) => which.sync(command, { nothrow: true }));
  return [named, ...onPath, chromium.executablePath()].find(
    (path): path is string => !!path && existsSync(path),
  );
}

/** Chromium heeds only the last such list, so this one repeats what matters from Playwright's. */
const disabledFeatures = [
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  // Each window would load its unseen toolbar as web pages, which costs as much as the page under test.
  'AimEnabled',
  'InitialWebUI',
  'LensOverlay',
  'PreloadTopChromeWebUI',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
  'WebUIReloadButton',
];

/** Chromium makes no calls of its own, and finds no host but this machine. */
const chromiumFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  `--disable-features=${disabledFeatures}`,
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  '--no-proxy-server',
  // haversack.test is this machine as another device sees it: over plain HTTP, not a secure context.
  '--host-resolver-rules=MAP haversack.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

export const launchOptions = ({ whole = false } = {}) => ({
  executablePath: chromiumPath({ whole }),
  args: chromiumFlags,
});
