import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findEditor } from '../../test/editor/harness/editor.js';
import { buildExtension } from '../../test/editor/harness/extension.js';
import { bundleForHost } from '../../test/editor/harness/host-suite.js';
import type { Profile } from '../../test/editor/harness/profile.js';
import type { Report, Session } from './host.js';

export type RunSession = (profile: Profile, session: Omit<Session, 'reportFile'>) => Promise<Report>;

/** Builds the extension once. Each session then has an editor of its own. */
export async function prepareEditor(): Promise<RunSession> {
  const editor = await findEditor();
  const extension = await buildExtension();
  const [main] = await bundleForHost([join(import.meta.dirname, 'host.ts')], join(extension, 'bench'));
  // Otherwise the editor would activate it before the clock is started.
  const manifest = join(extension, 'package.json');
  writeFileSync(
    manifest,
    JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), activationEvents: [] }),
  );

  return async (profile, session) => {
    const reportFile = join(profile.root, 'report.json');
    await editor.runTests(profile, {
      extensionDevelopmentPath: extension,
      extensionTestsPath: main,
      extensionTestsEnv: { SEAMS_BENCH: JSON.stringify({ ...session, reportFile }) },
    });
    const report = JSON.parse(readFileSync(reportFile, 'utf8')) as Report;
    if (report.failure) throw new Error(report.failure);
    return report;
  };
}
