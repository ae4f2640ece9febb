import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Snapshot } from '../webview/messages.js';

/**
 * The plots page as one piece of HTML, which may run and load nothing but its own script and styles.
 * With a snapshot it stands alone. Without one it waits for the editor.
 */
export async function plotsPage(bundleFolder: string, snapshot?: Snapshot): Promise<string> {
  const [script, styles] = await Promise.all(
    ['plots.js', 'plots.css'].map((name) => readFile(join(bundleFolder, name), 'utf8')),
  );
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(styles)}; base-uri 'none'; form-action 'none'`;
  // Without a `<`, no text can end the element or open a comment in it.
  const data = JSON.stringify(snapshot ?? null).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Seams</title>
<style>${styles}</style>
</head>
<body>
<script type="application/json" id="snapshot">${data}</script>
<script>${script}</script>
</body>
</html>
`;
}

function hashOf(content: string): string {
  return `'sha256-${createHash('sha256').update(content).digest('base64')}'`;
}
