import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

/** A headless browser that can reach nothing but this machine, so that the tests also show Seams working offline. */
export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findChromium(),
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
}

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!found) throw new Error('Chromium is not on the PATH. Install it, or set CHROMIUM to its executable.');
  return found;
}
