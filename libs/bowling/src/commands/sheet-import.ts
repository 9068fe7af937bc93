import type { UnitOfWork } from '@scorebook/event-store';
import type { Newcomers } from '@scorebook/players';
import { LIMITS, type LineError, Refusal, faultAt, summarise } from '@scorebook/refusal';
import { cardOf, scoreOf } from '../domain/card';
import type { SheetGame } from '../score-sheet';
import { gamesAt } from './games-by-day';
import { causeOfClash, codeOf } from './import-notes';
import { type ImportOptions, Importer, type Verdict } from './importer';
import { twinsOf } from './twins';

/** So many bowlers' games are written at a time, which bounds the memory that a sheet needs. */
const CARDS_IN_PART = 2_000;

/** What a sheet's receipt keeps. */
export interface SheetOutcome {
  imported: number;
  unchanged: number;
  replaced: number;
  newcomers: Newcomers;
  /** The first verdicts that call for each warning, with the index of their game. */
  noted: (Verdict & { index: number })[];
  /** How many more there are of each. */
  unlisted: Record<string, number>;
}

/** Records all of a sheet's games, which are in order of date, or refuses it with every bad line or clash. */
export async function importSheet(
  unit: UnitOfWork,
  games: readonly SheetGame[],
  options: ImportOptions,
): Promise<SheetOutcome> {
  const importer = new Importer(unit, options);
  const verdicts: Verdict[] = [];
  // A row of several games would give its fault for each.
  const faults = new Map<string, LineError>();
  const clashes: (LineError & { gameId: string })[] = [];

  const largest = games.reduce((most, { cards }) => Math.max(most, cards.length), 1);
  for await (const part of unit.inParts(games, Math.ceil(CARDS_IN_PART / largest))) {
    await gamesAt(unit, part);
    for (const game of part) {
      const verdict = await importer.take(game);
      if (verdict.as === 'faulty') for (const fault of verdict.faults) faults.set(fault.message, fault);
      else if (verdict.as === 'clash')
        clashes.push({
          ...faultAt(game, causeOfClash(verdict)),
          gameId: verdict.game.id,
          inFile: scoresIn(game),
        });
      else verdicts.push(verdict);
    }
  }
  if (faults.size > 0) throw Refusal.invalidFile(inFileOrder([...faults.values()]));
  if (clashes.length > 0) throw Refusal.alreadyExists(summarise(inFileOrder(clashes)), clashes);

  const twins = await twinsOf(
    unit,
    games.filter((_game, index) => verdicts[index]?.as === 'new'),
    importer,
  );
  const outcome: SheetOutcome = {
    imported: 0,
    unchanged: 0,
    replaced: 0,
    newcomers: importer.newcomers,
    noted: [],
    unlisted: {},
  };
  const listed: Record<string, number> = {};
  games.forEach((game, index) => {
    const verdict = verdicts[index];
    if (!verdict) return;
    outcome[COUNTED_AS[verdict.as]]++;
    if (verdict.twinId === undefined || importer.gameIds.has(verdict.twinId))
      verdict.twinId = twins.get(game);
    const code = codeOf(verdict);
    if (!code) return;
    listed[code] = (listed[code] ?? 0) + 1;
    if (listed[code] <= LIMITS.errorsListed) outcome.noted.push({ ...verdict, index });
    else outcome.unlisted[code] = listed[code] - LIMITS.errorsListed;
  });
  return outcome;
}

const scoresIn = ({ cards }: SheetGame) =>
  cards.map((card) => `${card.name} ${scoreOf(cardOf(card))}`).join(', ');

const COUNTED_AS = {
  new: 'imported',
  replacement: 'replaced',
  fuller: 'replaced',
  duplicate: 'unchanged',
  corrected: 'unchanged',
  voided: 'unchanged',
} as const;

const inFileOrder = <E extends LineError>(errors: E[]): E[] =>
  errors.sort((one, other) => (one.sheet ?? '').localeCompare(other.sheet ?? '') || one.line - other.line);
