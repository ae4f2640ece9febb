import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sendJson, serve, stopServers } from '../servers.js';

const script = fileURLToPath(new URL('../../scripts/audit.js', import.meta.url));
const manifest = { name: 'project', devDependencies: { reader: '1.0.0', tool: '1.0.0' } };
/** Only the outer `reader` is bundled. */
const packages = {
  '': manifest,
  'node_modules/reader': { version: '1.0.0', dev: true, dependencies: { native: '1.0.0' } },
  'node_modules/native': { version: '1.0.0', dev: true },
  'node_modules/tool': { version: '1.0.0', dev: true, dependencies: { reader: '0.1.0' } },
  'node_modules/tool/node_modules/reader': { version: '0.1.0', dev: true },
};

describe('the audit, against a registry on this machine,', () => {
  let folder;

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'seams-audit-'));
    mkdirSync(join(folder, 'dist'));
    writeFileSync(join(folder, 'dist', 'THIRD-PARTY-NOTICES.txt'), 'reader 1.0.0 (MIT)\n');
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
    writeFileSync(join(folder, 'package-lock.json'), JSON.stringify({ lockfileVersion: 3, packages }));
  });

  afterEach(() => {
    stopServers();
    rmSync(folder, { recursive: true });
  });

  const advisory = (severity, range = '1.0.0') => [
    { id: 1, title: 'A flaw', url: 'advisory-1', severity, vulnerable_versions: range },
  ];

  async function audit(status, advisories, settings = {}) {
    const { url } = await serve(({ method }, response) =>
      method === 'POST' ? sendJson(response, status, advisories) : sendJson(response, 404, {}),
    );
    const inherited = Object.entries(process.env).filter(([name]) => !/^npm_|_proxy$/i.test(name));
    const env = {
      ...Object.fromEntries(inherited),
      npm_config_registry: url,
      npm_config_userconfig: join(folder, 'no-settings'),
      npm_config_cache: join(folder, 'cache'),
      npm_config_update_notifier: 'false',
      ...settings,
    };
    return new Promise((resolve) =>
      execFile(process.execPath, [script], { cwd: folder, env }, (error, stdout, stderr) =>
        resolve(`${error?.code ?? 0} ${stdout}${stderr}`),
      ),
    );
  }

  it('fails on a high advisory in a bundled package, however npm is set', async () => {
    const settings = { NODE_ENV: 'production', npm_config_offline: 'true' };
    assert.match(await audit(200, { reader: advisory('high') }, settings), /^1 reader@1.0.0: high .*A flaw/);
  });

  it('passes a moderate one, and any in a package that is not bundled', async () => {
    const advisories = { reader: advisory('moderate'), native: advisory('critical'), tool: advisory('high') };
    assert.match(await audit(200, advisories), /^0 No high or critical/);
  });

  it('passes one in another version of a bundled package', async () => {
    assert.match(await audit(200, { reader: advisory('critical', '<1') }), /^0 No high or critical/);
  });

  it('fails if the registry refuses', async () => {
    assert.match(await audit(405, {}), /^1 npm audit failed[^]*405/);
  });
});
