import { InvalidArgumentError, Option } from 'commander';

/** An unset shell variable gives an empty value, which would mean this folder, or every address. */
export function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

export const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

export const dataOption = () =>
  new Option('--data <dir>', 'the folder that holds the accounts and notes')
    .default('haversack-data')
    .argParser(notEmpty);
