import { Command } from 'commander';
import { OperatorError } from '#infra/operator-error.ts';
import { table } from '../services/table.ts';
import { dataOption, wholeNumber } from './options.ts';
import { onStoppedServer } from './stopped-server.ts';

interface Options {
  data: string;
  period: string;
  place?: number;
}

/** Calls the job function, just as the operator does on AWS. */
const askJob = (data: string, removeScore: object) =>
  onStoppedServer(data, async (machine) => {
    await table(machine);
    const [job] = machine.template.one<{ Targets: [{ Arn: string }] }>('AWS::Events::Rule').Targets;
    return machine.lambdas.invoke<{ removed: boolean; message: string }>(job.Arn, { removeScore });
  });

export const removeScoreCommand = new Command('remove-score')
  .description("take one score off a stopped server's leaderboards")
  .argument('<board>', 'as in the address of its page, such as sheep-medium')
  .argument('<nickname...>', 'as the page shows it, in either language')
  .option('--period <period>', 'where the row is: today, week or all', 'all')
  .option('--place <n>', 'its rank, if two rows have the nickname', wholeNumber(1, 1000))
  .addOption(dataOption())
  .action(async (board: string, words: string[], { data, ...row }: Options) => {
    const { removed, message } = await askJob(data, { board, nickname: words.join(' '), ...row });
    if (!removed) throw new OperatorError(message);
    console.log(message);
  });
