import { EventLog, Registry, type Replay, type StepView, jsonOfReplay } from '@scorebook/event-store';
import { kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { type Layout, sheetOf } from '@scorebook/tables';
import type { Command } from 'commander';
import { type Format, formatOption, printAs } from '../output/formats';
import { print, tell } from '../output/print';
import { withRecordBook } from '../record-book';
import { examples } from '../usage';

interface Flags {
  format: Format;
  asOf?: string;
}

/** What a frame and a game have in common. */
interface Play {
  players: { name: string; score?: number; total?: number }[];
}

type Step = StepView & Record<string, Play>;

export function addTo(program: Command): void {
  program
    .command('replay')
    .description('show a frame or game, step by step')
    .argument('<id>', "the frame's or game's id")
    .option('--as-of <version>', 'as it stood at this version, before later corrections')
    .addOption(formatOption())
    .addHelpText('after', examples('replay 0b9f6c1e-5a3d-4c47-9a57-2f1d3c8e7b10'))
    .action(showReplay);
}

function showReplay(given: string, { format, asOf }: Flags): Promise<void> {
  const id = given.toLowerCase();
  return withRecordBook(async (book) => {
    const known = kinds.UUID.test(id) ? (await book.get(EventLog).records().load([id])).get(id) : undefined;
    const live = known && book.get(Registry).definitionOf(known.aggregate).live;
    if (!live) {
      const hint = known ? ` That is a ${known.aggregate.noun}.` : '';
      throw Refusal.notFound(`There is no frame or game with the id ${given}.${hint}`);
    }
    const replay = await book.ask<Replay<Step>>(live.replay, { id, version: asOf });
    if (format === 'json') {
      for (const piece of jsonOfReplay(replay)) await print(piece);
      return print('\n');
    }
    const { noun } = known.aggregate;
    const sheet = sheetOf(
      'Replay',
      layoutFor(noun, await book.ask(live.show, { id, version: asOf })),
      replay.steps,
    );
    if (sheet.rows.length === 0) tell(`This ${noun} has no steps to replay.`);
    return printAs(format, undefined, sheet);
  });
}

function layoutFor(noun: string, { players }: Play): Layout<Step> {
  const scores = players.map(({ name }, seat): Layout<Step>[number] => [
    name,
    name,
    (step) => step[noun]?.players[seat]?.score ?? step[noun]?.players[seat]?.total ?? null,
  ]);
  return [['step', 'Step', (step) => step.step], ...scores, ['text', 'Commentary', (step) => step.text]];
}
