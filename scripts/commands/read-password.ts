import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { OperatorError } from '../../lib/operator-error';

const MAX_PIPED_LENGTH = 4096;

async function firstLineOf(input: Readable): Promise<string> {
  let text = '';
  for await (const chunk of input.setEncoding('utf8')) {
    text += String(chunk);
    if (text.includes('\n') || text.length > MAX_PIPED_LENGTH) break;
  }
  return text.slice(0, MAX_PIPED_LENGTH).replace(/^\uFEFF|[\r\n].*/gs, '');
}

async function askTwice(input: Readable, prompts: Writable): Promise<string> {
  // As a terminal with no output, readline takes the keys and echoes none.
  const reader = createInterface({ input, terminal: true, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(question: string): Promise<string> {
    prompts.write(question);
    const line = await lines.next();
    prompts.write('\n');
    if (line.done) throw new OperatorError('Nothing was changed.');
    return line.value;
  }

  try {
    const password = await ask('Password (leave it empty to have one made): ');
    if (!password || password === (await ask('The same again: '))) return password;
    throw new OperatorError('The two passwords differ. Nothing was changed.');
  } finally {
    reader.close();
  }
}

/** From a person at a terminal, or the first line of a pipe. Never an argument, which other users could see. */
export function readPassword(input: Readable & { isTTY?: boolean }, prompts: Writable): Promise<string> {
  return input.isTTY ? askTwice(input, prompts) : firstLineOf(input);
}
