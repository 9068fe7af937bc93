import { AllPlay } from '@scorebook/contests';
import { EventLog } from '@scorebook/event-store';
import { kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import type { Command } from 'commander';
import { type Format, formatOption, printAnswer } from '../output/formats';
import { withRecordBook } from '../record-book';
import { examples } from '../usage';

interface Flags {
  reason: string;
  format: Format;
}

export function addTo(program: Command): void {
  program
    .command('void')
    .description('take a frame, match or game out of every figure')
    .argument('<id>', "the frame's, match's or game's id")
    .requiredOption('--reason <text>', 'why; it stays in the log')
    .addOption(formatOption())
    .addHelpText('after', examples("void 0b9f6c1e-5a3d-4c47-9a57-2f1d3c8e7b10 --reason 'Entered twice'"))
    .action(voidPlay);
}

function voidPlay(given: string, { reason, format }: Flags): Promise<void> {
  const id = given.toLowerCase();
  return withRecordBook(async ({ get, send }) => {
    const play = await get(AllPlay).load(get(EventLog).records(), kinds.UUID.test(id) ? [id] : []);
    const noun = play.get(id)?.kind.aggregate.noun;
    if (!noun) throw Refusal.notFound(`There is no frame, match or game with the id ${given}.`);
    const name = `Void${noun.charAt(0).toUpperCase()}${noun.slice(1)}`;
    await printAnswer(format, await send(name, { [`${noun}Id`]: id, reason }), `The ${noun} ${id} is void.`);
  });
}
