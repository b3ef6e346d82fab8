import { customAlphabet } from 'nanoid';

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const codeAlphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const codeLength = 12;

const codePattern = new RegExp(`^[${codeAlphabet}]{${codeLength}}$`);
const lookAlikes: Record<string, string> = { O: '0', I: '1', L: '1', U: 'V' };

export const newInviteCode = (): string => customAlphabet(codeAlphabet, codeLength)();

/** The code in what someone typed or pasted, which may be the whole link. Nothing, if it cannot be one. */
export function readInviteCode(typed: string): string | undefined {
  const code = typed
    .normalize('NFKC')
    .replace(/^.*(#|%23)/s, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase()
    .replace(/[OILU]/g, (letter) => lookAlikes[letter] ?? letter);
  return codePattern.test(code) ? code : undefined;
}

export const showInviteCode = (code: string): string => code.replace(/(.{4})(?=.)/g, '$1-');

/** After a `#`, so that the code reaches no server's log and no chat app's link preview. */
export const joinAddress = (code: string): string => `/join#${showInviteCode(code)}`;
