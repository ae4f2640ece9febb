// Runs inside the extension host, as the module that VS Code's `extensionTestsPath` names.
import { appendFileSync, writeFileSync } from 'node:fs';
import { format } from 'node:util';
import Mocha from 'mocha';

/** What the launcher passes in `SEAMS_HOST_RUN`. */
export interface HostRun {
  readonly files: string[];
  readonly options: Mocha.MochaOptions;
  /** Takes the report, since the host's console does not reach the terminal in every editor. */
  readonly reportFile: string;
  /** Takes the counts once the last test has ended. */
  readonly resultFile: string;
}

export async function run() {
  const { files, options, reportFile, resultFile }: HostRun = JSON.parse(process.env.SEAMS_HOST_RUN!);
  const print = (...args: unknown[]) => appendFileSync(reportFile, `${format(...args)}\n`);
  Mocha.reporters.Base.consoleLog = print;

  const mocha = new Mocha(options);
  mocha.files = files;
  try {
    await new Promise<void>((resolve) => {
      const runner = mocha.run(() => {
        writeFileSync(resultFile, JSON.stringify(runner.stats));
        resolve();
      });
    });
  } catch (error) {
    print(error);
    throw error;
  }
}
