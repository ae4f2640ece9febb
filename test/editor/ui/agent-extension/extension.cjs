// eslint-disable-next-line @typescript-eslint/no-require-imports -- VS Code loads CommonJS.
const { commands, lm, window } = require('vscode');

exports.activate = () => {
  commands.registerCommand('agent.read', async () => {
    const input = { path: '../my_notes [1].txt', section: '1' };
    const answer = await lm.invokeTool('seams_read_section', { input }).then(
      ({ content }) => content[0].value,
      ({ name }) => `Refused: ${name}`,
    );
    window.showInformationMessage(answer);
  });
};
