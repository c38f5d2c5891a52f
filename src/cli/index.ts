import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { addDodge } from './commands/dodge.ts';
import { addNew } from './commands/new.ts';
import { addPlay } from './commands/play.ts';
import { addRun } from './commands/run.ts';
import { addTrace } from './commands/trace.ts';
import { addVerify } from './commands/verify.ts';
import { report, WRONG_USAGE } from './errors.ts';
import type { Catalogue } from './load.ts';

/** What the package brings along, which the engine itself knows nothing of. */
export interface Contents {
  catalogue: Catalogue;
  /** The package's own folder. */
  root: URL;
}

export async function runCommandLine({ catalogue, root }: Contents): Promise<void> {
  const { version } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8')) as { version: string };
  const program = new Command('tamaya')
    .description('An engine for 2D shooting games, and its arcade')
    .version(version)
    .configureOutput({
      outputError: (text, write) =>
        write(
          `${text
            .trim()
            .replace(/^error/, 'tamaya')
            .replaceAll('\n', ' ')}\n`,
        ),
    })
    .exitOverride();
  addPlay(program, new URL('site/', root));
  addNew(program, root);
  addRun(program, catalogue, version);
  addVerify(program, catalogue);
  addTrace(program);
  addDodge(program, version);

  // Piping into a command such as `head` closes the output early. That is no fault, and files are still to be written.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(report(error));
  });
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    else process.exitCode = report(error);
  }
}
