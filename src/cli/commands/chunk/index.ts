import { stat } from 'node:fs/promises';
import { availableParallelism, totalmem } from 'node:os';
import type { Command } from 'commander';
import { pMapIterable } from 'p-map';
import { isCostly, type Options } from '../../../core/options/options.js';
import { optionNames, resolveOptions } from '../../../core/options/resolve.js';
import { createChunker, type ChunkOptions } from '../../../node/chunks/chunker.js';
import { identifier } from '../../../node/chunks/ids.js';
import { flagOf, numberFlag } from '../../flags.js';
import { attempt, filesAt, STANDARD_INPUT } from '../../inputs.js';
import { addFlags, optionsOf } from '../../option-flags.js';
import { showStatus, withProgress } from '../../progress.js';
import { print } from '../../report.js';
import { chunkOrReport } from './file.js';
import { ChunkPool } from './pool.js';

/** A thread takes about as long to start as this much text takes to chunk. */
const BYTES_PER_THREAD = 2 ** 18;
const MEMORY_PER_THREAD = 2 ** 30;
/** How many files a thread may be ahead of the output. */
const FILES_AHEAD = 8;

export function addChunkCommand(program: Command): void {
  const command = program
    .command('chunk')
    .description('print chunks for retrieval as JSON Lines')
    .argument('<file...>', 'files or folders, or - for standard input')
    .addOption(numberFlag('--max-tokens <count>', 'the hard limit, special tokens included (default: 256)'))
    .addOption(
      numberFlag('--min-tokens <count>', 'the minimum (default: 32, or a quarter of a smaller limit)'),
    )
    .option('--tokenizer <path>', "a tokenizer.json to count with (default: MiniLM's)");

  addFlags(command, optionNames).action(
    (paths: string[], { maxTokens, minTokens, tokenizer }: ChunkOptions) =>
      printChunks(paths, optionsOf(command), { maxTokens, minTokens, tokenizer }),
  );
}

async function printChunks(
  paths: readonly string[],
  options: Partial<Options>,
  chunkOptions: ChunkOptions,
): Promise<void> {
  const chunker = await createChunker(chunkOptions, flagOf);
  let files: string[] = [];
  for (const path of paths) await attempt(path, async () => void (files = files.concat(await filesAt(path))));

  // A sentence model has threads of its own, and a service has its limit on requests.
  const threads = isCostly(resolveOptions(options)) ? 1 : await threadsFor(files);
  const pool = new ChunkPool({ options, chunkOptions });
  const results = pMapIterable(
    files,
    async (file) => ({
      file,
      excerpts: await (threads > 1 && file !== STANDARD_INPUT
        ? pool.chunk(file)
        : withProgress((progress) => chunkOrReport(file, options, chunker, progress))),
    }),
    { concurrency: threads, backpressure: threads * FILES_AHEAD },
  );
  const identify = identifier();
  let done = 0;
  try {
    for await (const { file, excerpts } of results) {
      for (const { id, ...rest } of excerpts.map(identify))
        await print(`${JSON.stringify({ id, file, ...rest })}\n`);
      if (threads > 1) showStatus(`chunked ${++done} of ${files.length} files`);
    }
  } finally {
    await pool.close();
  }
}

async function threadsFor(files: readonly string[]): Promise<number> {
  const most = Math.min(files.length, availableParallelism(), totalmem() / MEMORY_PER_THREAD);
  let bytes = 0;
  for (const file of files) {
    if (bytes >= most * BYTES_PER_THREAD) break;
    // A file that cannot be opened is reported in its turn.
    bytes += (await stat(file).catch(() => undefined))?.size ?? 0;
  }
  return Math.max(1, Math.floor(Math.min(most, bytes / BYTES_PER_THREAD)));
}
