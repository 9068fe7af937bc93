import fs from 'node:fs/promises';
import { reasonOf, replaceFile } from '@scorebook/files';
import {
  ALARMS,
  type Ask,
  type Kept,
  type Receipt,
  type Verifier,
  checkProof,
  cryptography,
  isKept,
  readVerifier,
  witness,
} from '@scorebook/proofs';
import { SetupError } from '@scorebook/settings';
import type { Command } from 'commander';
import { counted, print, tell } from '../output/print';
import { FAILED, examples, expecting, positionAndHash, wrongUsage } from '../usage';

const UNANSWERED = 3;
/** The first checkpoint of a long log takes some seconds. */
const PATIENCE_MS = 60_000;
const LONGEST_FILE_BYTES = 1024 * 1024;

const serverUrl = expecting("the server's http or https address", (text) =>
  /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined,
);
const verifierKey = expecting('a verifier key, as /v1/audit/key gives it', (text) =>
  readVerifier(text, cryptography.sha256),
);

export function addTo(program: Command): void {
  program
    .command('witness')
    .description("check that a server's log has only grown since the last run")
    .argument('<url>', 'the server; SCOREBOOK_KEY is sent if it is set', serverUrl)
    .requiredOption('--state <file>', 'where its key and its last checkpoint are kept')
    .addHelpText('after', examples('witness https://scores.club.example --state club.witness'))
    .action(witnessAt);
  program
    .command('check-proof')
    .description('check, offline, a proof that an event is in a log')
    .argument('<file>', 'from /v1/audit/proof')
    .requiredOption('--key <verifier-key>', "the log's key, from /v1/audit/key", verifierKey)
    .option('--receipt <position:hash>', 'the event that it must be of', positionAndHash)
    .addHelpText('after', examples('check-proof final.tlog-proof --key "$(cat club.key)"'))
    .action(checkProofIn);
}

async function witnessAt(url: URL, { state }: { state: string }, command: Command): Promise<void> {
  const kept = await keptIn(state, command);
  const finding = await witness(kept, asking(url), cryptography);
  switch (finding.outcome) {
    case 'sound': {
      const content = `${JSON.stringify({ ...finding.keep, checkedAt: new Date() }, null, 2)}\n`;
      await replaceFile(state, (write) => write(content));
      const events = counted(finding.size, 'event');
      return print(
        kept
          ? `The log has only grown, and has ${events}.\n`
          : `Now witnessing ${events}, signed by ${finding.keep.key}\n`,
      );
    }
    case 'alarm':
      process.exitCode = FAILED;
      tell(`${ALARMS[finding.alarm]} ${state} is left as it was.`);
      return print(`Kept:\n${kept?.checkpoint ?? 'none\n'}\nSeen now:\n${finding.seen ?? 'none\n'}`);
    case 'unanswered':
      process.exitCode = UNANSWERED;
      tell(`Cannot ask ${url.origin}: ${finding.why}.`);
  }
}

function asking({ origin, pathname }: URL): Ask {
  const key = process.env.SCOREBOOK_KEY?.trim();
  const headers = key ? { authorization: `Bearer ${key}` } : undefined;
  return async (path) => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(origin + pathname.replace(/\/$/, '') + path, { headers, signal }).catch(
      (error: unknown) => {
        // What fetch itself says of a bad header would show the key.
        throw new Error((error as { cause?: NodeJS.ErrnoException }).cause?.code ?? 'no answer');
      },
    );
    return { status: response.status, text: await response.text() };
  };
}

/** An empty file is a first run. A damaged one never is, since that would forget all that was witnessed. */
async function keptIn(file: string, command: Command): Promise<Kept | undefined> {
  const text = await textOf(file);
  if (text === undefined || text.trim() === '') return undefined;
  let kept: unknown;
  try {
    kept = JSON.parse(text);
  } catch {
    kept = undefined;
  }
  return isKept(kept, cryptography)
    ? kept
    : wrongUsage(command, `${file} is not a witness's state, or is damaged. It is left as it was.`);
}

async function checkProofIn(
  file: string,
  { key, receipt }: { key: Verifier; receipt?: Receipt },
): Promise<void> {
  const text = await textOf(file);
  if (text === undefined) throw new SetupError(`Cannot read ${file}: there is no such file.`);
  // Mail and editors change line endings, and the signature is over the original ones.
  const checked = checkProof(`${text.replaceAll('\r\n', '\n').trim()}\n`, key, cryptography, receipt);
  if ('fault' in checked) throw new SetupError(checked.fault);
  const { position, hash } = checked.proved;
  await print(
    `Event ${position}:${hash} is among the ${counted(checked.size, 'event')} that ${key.name} signed.\n`,
  );
}

/** Nothing if there is no such file. */
async function textOf(file: string): Promise<string | undefined> {
  try {
    if ((await fs.stat(file)).size > LONGEST_FILE_BYTES) throw new Error('it is larger than 1 MB');
    return new TextDecoder().decode(await fs.readFile(file));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new SetupError(`Cannot read ${file}: ${reasonOf(error)}.`);
  }
}
