import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { resolveOptions } from '../../../src/core/options/resolve.js';

interface Contributions {
  commands: { command: string }[];
  configuration: { properties: Record<string, { default: unknown; enum?: unknown[]; scope: string }> };
}

describe('the manifest', () => {
  const extension = vscode.extensions.getExtension('seams.seams')!;
  const { commands, configuration } = (extension.packageJSON as { contributes: Contributions }).contributes;

  it('lists only commands that exist', async () => {
    await extension.activate();
    const registered = await vscode.commands.getCommands();
    assert.deepEqual(
      commands.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });

  it("gives each setting the core's default and only values that the core allows", () => {
    for (const [id, setting] of Object.entries(configuration.properties)) {
      if (id === 'seams.segmentOnOpen') continue;
      const name = id.replace('seams.', '');
      const needed = { vectors: 'builtin', vectorsFile: 'words.vec', serviceUrl: 'http://localhost' };
      for (const value of setting.enum ?? []) {
        assert.doesNotThrow(() => resolveOptions({ ...needed, [name]: value }));
      }
      if (setting.default !== '')
        assert.deepEqual(resolveOptions({ [name]: setting.default }), resolveOptions());
    }
  });

  it('lets no workspace name a model or service, and no untrusted one choose the vectors', () => {
    for (const id of ['seams.model', 'seams.serviceUrl'])
      assert.equal(configuration.properties[id].scope, 'machine');
    const { supported, restrictedConfigurations } = extension.packageJSON.capabilities.untrustedWorkspaces;
    assert.equal(supported, 'limited');
    assert.ok(restrictedConfigurations.includes('seams.vectors'));
  });
});
