#!/usr/bin/env node
import { OperatorError, runForOperator } from '#infra/operator-error.ts';
import { version } from '../../package.json';
import { serveCommand } from './commands/serve.ts';
import { subcommands } from './commands/subcommands.ts';

const program = serveCommand
  .version(version)
  .enablePositionalOptions()
  .helpCommand(true)
  // Commander would call a mistyped command "too many arguments".
  .allowExcessArguments()
  .hook('preAction', ({ args: [word] }, chosen) => {
    if (chosen !== serveCommand || word === undefined) return;
    const names = subcommands.map((command) => command.name()).join(', ');
    throw new OperatorError(
      `There is no command ${word}; give none to start the server, or one of ${names}.`,
    );
  })
  // `haversack --data DIR restore` must not fall back on the default folder.
  .hook('preSubcommand', (root, subcommand) => {
    subcommand.setOptionValue('data', root.getOptionValue('data'));
  });
for (const subcommand of subcommands) program.addCommand(subcommand);

for (const command of [program, ...subcommands]) {
  const help = command === program ? 'haversack --help' : `haversack ${command.name()} --help`;
  command.configureOutput({
    outputError: (text, write) => write(`${text.trim().replace('\n', ' ')} (see ${help})\n`),
  });
}

await runForOperator(() => program.parseAsync());
