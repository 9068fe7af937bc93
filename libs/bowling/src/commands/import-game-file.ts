import { CommandHandler } from '@nestjs/cqrs';
import { dayPlayed } from '@scorebook/contests';
import { type AboutCommand, Handler, type Records, type Work } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { ImportCommand, type ImportOutcome, Importing, type Source } from '@scorebook/imports';
import { LIMITS, Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { readGameFile } from '../game-file';
import { type GameClashView, GameImportView } from '../queries/game.view';
import { showGame, showUnrecorded } from '../queries/show-game';
import { tellOfGame } from '../written/notes';
import { keysFor, planGames } from '../written/plan-games';
import type { GameRow } from '../written/written-game';
import { gameLane, gameNumber, unfinishedLines } from './fields';

/** `as` is what the receipts of earlier releases have in place of the counts. */
type Outcome = ImportOutcome & { gameId: string; as?: string };

export class ImportGameFile extends ImportCommand<ImportGameFile, GameImportView> {
  static readonly about: AboutCommand = {
    summary: "Import a lane system's file of one game",
    role: 'scorer',
    answer: GameImportView,
    file: { noun: 'A game file', bytes: LIMITS.gameFileBytes },
    example: {
      fileName: 'Game_2_2024_11_15',
      content:
        'Sjaak,1,4,4,5,6,4,5,5,10,0,1,7,3,6,4,10,2,8,6\nPiet,10,1,3,8,2,10,0,0,8,0,7,2,8,1,10,10,10,6\n',
    },
  };

  @OptionalField(kinds.date, "The day played, instead of the one in the file's name.")
  playedOn?: string;

  @OptionalField(gameNumber, "The game's number, instead of the one in the file's name.")
  number?: number;

  @OptionalField(gameLane, "The lane, instead of any in the file's name.")
  lane?: string;

  @OptionalField(unfinishedLines, 'Takes a line that stops early as a player who withdrew.')
  unfinished?: 'withdraw';
}

@CommandHandler(ImportGameFile)
export class ImportGameFileHandler extends Handler {
  constructor(private readonly settings: Settings) {
    super();
  }

  async prepare(command: ImportGameFile): Promise<Work<Outcome, GameImportView>> {
    const { calendar } = this.settings;
    if (command.playedOn) dayPlayed(calendar, command.playedOn);
    const file = await readGameFile(command, calendar);
    const source: Source = {
      kind: 'game',
      rows: [file],
      warnings: file.warnings,
      plan: (records, terms) => planGames(records, [file], { ...terms, from: 'file' }),
      tell: (note, records) => tellOfGame(note, records, [file]),
    };
    const importing = new Importing(command, source);
    return {
      keys: (records) => keysFor(records, file),
      // One game is planned in less time than it would take to check a plan made earlier.
      async decide(unit) {
        const plan = await source.plan(unit, importing.terms);
        const [clash] = plan.faults.length > 0 ? [] : plan.clashes;
        if (clash?.gameId)
          throw Refusal.alreadyExists(clash).with({
            clash: await sideBySide(unit, clash.gameId, file),
          });
        return { ...(await importing.carryOut(unit, plan)), gameId: plan.playIds[0] ?? '' };
      },
      doubts: (outcome, records) => importing.doubts(outcome, records),
      async answer(outcome, records) {
        const { gameId, as, notes = [] } = outcome;
        const game = await showGame(records, gameId);
        const replaced = outcome.replaced > 0 || as === 'replacement' || as === 'fuller';
        const standing = notes.find(
          ({ code }) => code === 'game-corrected' || code === 'game-voided',
        )?.playId;
        return {
          result: game.result,
          duplicate: !(outcome.imported > 0 || as === 'new' || replaced),
          replaced,
          ...(await importing.answer(outcome, records)),
          game,
          ...(standing && { clash: await sideBySide(records, standing, file) }),
        };
      },
    };
  }
}

async function sideBySide(records: Records, gameId: string, file: GameRow): Promise<GameClashView> {
  return { gameId, recorded: await showGame(records, gameId), file: await showUnrecorded(records, file) };
}
