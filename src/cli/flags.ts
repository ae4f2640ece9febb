import { Option, type Command } from 'commander';

/** Text that is no number is passed on as it is, so that the validator can quote it. */
export function numberFlag(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value) =>
    value.trim() === '' || isNaN(Number(value)) ? value : Number(value),
  );
}

export function wasTyped(command: Command, flag: Option): boolean {
  return command.options.includes(flag) && command.getOptionValueSource(flag.attributeName()) === 'cli';
}

/** `maxTokens` as `--max-tokens`. */
export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
