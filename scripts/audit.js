// Usage: node scripts/audit.js, after a build. Fails on a high or critical advisory in a package that is bundled.
// Those are all devDependencies, so `npm audit --omit=dev` would check nothing.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { packagesIn } from './notices.js';

const bundled = packagesIn(readFileSync('dist/THIRD-PARTY-NOTICES.txt', 'utf8'));
if (bundled.length === 0) fail('dist/THIRD-PARTY-NOTICES.txt names no package.');
const installed = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;

// Offline, npm reports no advisories and succeeds.
const { stdout, stderr } = spawnSync('npm audit --json --include=dev --no-offline', {
  shell: true,
  encoding: 'utf8',
  maxBuffer: Infinity,
});
const { vulnerabilities } = JSON.parse(stdout || '{}');
if (!vulnerabilities) fail(`npm audit failed, so nothing was checked.\n${stderr || stdout}`);

// A `via` that is only a name is a dependency, which has its own entry and may not be bundled.
const findings = Object.values(vulnerabilities).flatMap(({ name, nodes, via }) => {
  const affected = bundled.filter((one) =>
    nodes.some((node) => one === `${name}@${installed[node].version}`),
  );
  return via
    .filter(({ severity }) => affected.length > 0 && ['high', 'critical'].includes(severity))
    .map(
      ({ severity, title, range, url }) => `${affected.join(', ')}: ${severity} in ${range}: ${title} ${url}`,
    );
});
if (findings.length > 0) fail(findings.join('\n'));
console.log(`No high or critical advisory in the ${bundled.length} bundled packages.`);

function fail(message) {
  console.error(message);
  process.exit(1);
}
