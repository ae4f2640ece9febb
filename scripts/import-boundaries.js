import { isBuiltin } from 'node:module';
import path from 'node:path';

const root = path.dirname(import.meta.dirname);
const paths = { type: 'array', items: { type: 'string' } };

/**
 * An ESLint rule that limits what a file imports. ESLint's own `no-restricted-imports` matches the text of a
 * specifier, so it cannot tell where `../` leads, and it overlooks `import()`.
 */
export const importBoundaries = {
  meta: {
    type: 'problem',
    schema: [
      {
        type: 'object',
        properties: {
          values: paths,
          types: paths,
          vscode: { type: 'boolean' },
          node: { type: 'boolean' },
          packages: { type: 'boolean' },
        },
        additionalProperties: false,
      },
    ],
  },

  create(context) {
    const { values = [], types = [], ...allowed } = context.options[0];

    function problemWith(specifier, typeOnly) {
      if (specifier === 'vscode') return !allowed.vscode && 'Only the editor layer may import vscode.';
      if (isBuiltin(specifier)) return !allowed.node && "This layer must run without Node's own modules.";
      if (!specifier.startsWith('.')) {
        return (
          !allowed.packages && !typeOnly && 'The extension host loads no packages: do this in the worker.'
        );
      }

      const target = sourceFile(specifier, context.filename);
      const isAmong = (prefixes) => prefixes.some((prefix) => target.startsWith(prefix));
      if (isAmong(values)) return false;
      if (isAmong(types))
        return !typeOnly && `This layer may take only types from ${target}: use \`import type\`.`;
      return `This layer may not import ${target}.`;
    }

    function check(source, typeOnly) {
      if (typeof source?.value !== 'string') return;
      const message = problemWith(source.value, typeOnly);
      if (message) context.report({ node: source, message });
    }

    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': (node) =>
        check(node.source, (node.importKind ?? node.exportKind) === 'type'),
      TSImportType: (node) => check(node.source, true),
    };
  },
};

/** The file that a relative specifier names, from the project's root and with `/` on every platform. */
function sourceFile(specifier, importer) {
  const file = path.resolve(path.dirname(importer), specifier).replace(/\.js$/, '.ts');
  return path.relative(root, file).replaceAll(path.sep, '/');
}
