#!/usr/bin/env node
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { homedir, hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { isLoopback } from './guards.mjs';
import { hasCode } from './refusal.mjs';
import { defaults, startServer } from './server.mjs';

const defaultStore = join(homedir(), '.playheat', 'links');
const sparePorts = 20;

const help = `Serves the Playheat page, and stores its short links, which the browser encrypts.

Usage: playheat-web [options]

  --watch PATH      A level, or a folder of levels. The page on this computer repaints at each save
  --port N          Port; 0 takes any free one (default: the first free one from ${defaults.port})
  --host ADDRESS    Address to listen on; 0.0.0.0 lets other computers in (default: ${defaults.host})
  --store DIR       Folder for short links (default: ${defaultStore})
  --token TEXT      What senders must enter to make a short link. PLAYHEAT_TOKEN sets it too. Beyond
                    loopback there is always one: if you give none, a new one is printed at each start
  --max-link-mb N   Largest short link (default: ${defaults.maxLinkBytes / 1e6})
  --max-store-mb N  Room for all short links (default: ${defaults.maxStoreBytes / 1e6})
  --rate N          Uploads a minute from one address (default: ${defaults.uploadsPerMinute})
  --site DIR        Folder of the built page (default: the bundled one)`;

function readOptions() {
  const { values } = parseArgs({
    options: {
      help: { type: 'boolean', short: 'h' },
      watch: { type: 'string' },
      port: { type: 'string' },
      host: { type: 'string' },
      store: { type: 'string' },
      token: { type: 'string' },
      'max-link-mb': { type: 'string' },
      'max-store-mb': { type: 'string' },
      rate: { type: 'string' },
      site: { type: 'string' },
    },
  });
  if (values.help) return undefined;

  /**
   * @param {'port' | 'max-link-mb' | 'max-store-mb' | 'rate'} name
   * @param {number} fallback
   */
  function number(name, fallback, unit = 1) {
    const given = values[name];
    if (given === undefined) return fallback;
    if (!/^\d+(\.\d+)?$/.test(given)) throw new Error(`--${name} must be a number from 0, not "${given}".`);
    return Number(given) * unit;
  }

  const host = values.host || defaults.host;
  const chosenToken = values.token || process.env.PLAYHEAT_TOKEN || undefined;
  if (chosenToken && !/^[!-~]+$/.test(chosenToken)) {
    throw new Error('the token must be made of ASCII letters, digits and punctuation, with no spaces.');
  }
  const madeToken = chosenToken || isLoopback(host) ? undefined : randomBytes(18).toString('base64url');
  const port = number('port', defaults.port);
  return {
    madeToken,
    watched: values.watch,
    lastPort: values.port === undefined ? port + sparePorts : port,
    settings: {
      host,
      port,
      token: chosenToken ?? madeToken,
      site: resolve(values.site ?? fileURLToPath(new URL('../../dist', import.meta.url))),
      store: resolve(values.store ?? defaultStore),
      maxLinkBytes: number('max-link-mb', defaults.maxLinkBytes, 1e6),
      maxStoreBytes: number('max-store-mb', defaults.maxStoreBytes, 1e6),
      uploadsPerMinute: number('rate', defaults.uploadsPerMinute),
    },
  };
}

/**
 * @param {Parameters<typeof startServer>[0] & { port: number }} settings
 * @param {number} lastPort
 */
async function startOnFreePort(settings, lastPort) {
  for (let port = settings.port; port <= lastPort; ++port) {
    try {
      return await startServer({ ...settings, port });
    } catch (error) {
      if (!hasCode(error, 'EADDRINUSE')) throw error;
    }
  }
  throw new Error(`port ${settings.port} is in use. Choose another with --port.`);
}

async function main() {
  const options = readOptions();
  if (!options) return console.log(help);
  const { settings, lastPort, madeToken, watched } = options;
  if (!existsSync(join(settings.site, 'index.html'))) {
    throw new Error(`there is no built page in ${settings.site}. Run "npm run build" first.`);
  }
  // Only now, since it needs the build.
  const watch = watched === undefined ? undefined : new (await import('./watch.mjs')).Watch(watched);
  const { url } = await startOnFreePort({ ...settings, watch }, lastPort);
  const lines = [
    `Playheat is at ${url.replace(/\/\/(0\.0\.0\.0|\[::\]):/, `//${hostname()}:`)}`,
    `Short links are kept in ${settings.store}`,
  ];
  if (isLoopback(settings.host)) lines.push('Only this computer can reach it. See --help to let your team in.');
  if (watch) lines.push(`Watching ${watched}, for the page at http://localhost:${new URL(url).port}/`);
  if (madeToken) lines.push(`Upload token for this run: ${madeToken}`);
  console.log(lines.join('\n'));
}

main().catch((error) => {
  console.error(`playheat-web: ${error.message}`);
  process.exitCode = 1;
});
