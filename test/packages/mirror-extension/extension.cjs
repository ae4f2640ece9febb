// eslint-disable-next-line @typescript-eslint/no-require-imports -- VS Code loads CommonJS.
const { commands, Disposable, EventEmitter, Uri, workspace } = require('vscode');

exports.activate = () => {
  const real = (uri) => Uri.joinPath(workspace.workspaceFolders[0].uri, uri.path);
  workspace.registerFileSystemProvider('mirror', {
    onDidChangeFile: new EventEmitter().event,
    watch: () => Disposable.from(),
    stat: (uri) => workspace.fs.stat(real(uri)),
    readDirectory: (uri) => workspace.fs.readDirectory(real(uri)),
    readFile: (uri) => workspace.fs.readFile(real(uri)),
    writeFile: (uri, bytes) => workspace.fs.writeFile(real(uri), bytes),
    delete: (uri) => workspace.fs.delete(real(uri)),
    createDirectory: (uri) => workspace.fs.createDirectory(real(uri)),
    rename: (from, to, options) => workspace.fs.rename(real(from), real(to), options),
  });
  const opener = (name) => () => commands.executeCommand('vscode.open', Uri.parse(`mirror:/${name}`));
  commands.registerCommand('mirror.openText', opener('notes.txt'));
  commands.registerCommand('mirror.openPdf', opener('paper.pdf'));
};
