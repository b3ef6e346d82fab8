import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { defaultSettingsFile, readSettings } from '#infra/settings.ts';
import { runStack } from '../stack.ts';
import { dataOption, notEmpty, wholeNumber } from './options.ts';

interface ServeOptions {
  port: number;
  host: string;
  data: string;
  settings?: string;
}

/** The command is bundled into `dist/command`. */
export const built = fileURLToPath(new URL('..', import.meta.url));

function announce({ address, family, port }: AddressInfo): void {
  const everywhere = address === '0.0.0.0' || address === '::';
  const literal = family === 'IPv6' ? `[${address}]` : address;
  console.log(
    `Haversack is ready at http://${everywhere || address === '127.0.0.1' ? 'localhost' : literal}:${port}`,
  );
  if (!everywhere) return;
  for (const card of Object.values(networkInterfaces()).flat()) {
    if (card?.family === 'IPv4' && !card.internal)
      console.log(`Other devices can open http://${card.address}:${port}`);
  }
}

export const serveCommand = new Command('haversack')
  .description('Runs Haversack on this machine.')
  .option('--port <n>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 65_535), 8420)
  .addOption(dataOption())
  .option('--host <h>', 'the address to listen on; 0.0.0.0 lets other devices in', notEmpty, '127.0.0.1')
  .option(
    '--settings <file>',
    `the settings file (default: ${defaultSettingsFile}, if there is one)`,
    notEmpty,
  )
  .action(async ({ settings, ...options }: ServeOptions) => {
    const { address, stop } = await runStack({ ...options, built, settings: readSettings(settings) });
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
    announce(address);
  });
