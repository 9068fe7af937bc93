import { COMMAND_LINE } from '@scorebook/access';
import { ImportGameFile, ImportScoreSheet, looksLikeGameFile, scoreSheetFit } from '@scorebook/bowling';
import { ImportLeagueSheet } from '@scorebook/competitions';
import { Command, type EventStore, type Submission } from '@scorebook/event-store';
import { Refusal, ifRefusal } from '@scorebook/refusal';
import { ImportResultSheet, resultSheetFit } from '@scorebook/snooker';

export const FILE_KINDS = ['game', 'results', 'scores'] as const;
export type FileKind = (typeof FILE_KINDS)[number] | 'league';

export interface ImportFlags {
  kind?: FileKind;
  /** Its id. Every file is then a league sheet. */
  competition?: string;
  shape?: string;
  where?: Record<string, string>;
  date?: string;
  number?: number;
  lane?: string;
  unfinished?: string;
  player?: string;
  column?: Record<string, string>;
  dateOrder?: string;
  scores?: string;
  encoding?: string;
  knownPlayers?: boolean;
  accept?: string[];
  replace?: boolean;
  reason?: string;
  dryRun?: boolean;
}

interface File {
  fileName: string;
  content: Buffer;
}

/** A game file's header may name two of a result sheet's four columns: a date and a score. */
const GAME_HEADER_FIT = 0.5;
/** A score sheet that lacks one of its columns: the date, the name or the score. */
const LEAST_SCORES_FIT = 0.5;

const FITS_NONE =
  'This is not a game file (a name and its rolls on each line), nor a result sheet (snooker: columns for the date, both players and the frames), nor a score sheet (bowling: columns for the date, the name and the scores). If a sheet has headings of its own, give their roles with --column. Rosters, fixtures and cards need --competition. With --kind, you are told what the file lacks as one of the three.';

/** Reads the file as the kind that is given, or as the first that fits. */
export async function prepareImport(
  store: EventStore,
  file: File,
  flags: ImportFlags,
): Promise<{ kind: FileKind; prepared: Submission }> {
  const prepareAs = async (kind: FileKind) => ({
    kind,
    prepared: await store.prepare(commandFor(kind, file, flags)),
  });
  if (flags.competition) return prepareAs('league');
  if (flags.kind) return prepareAs(flags.kind);
  // Most files are sound game files, so only one that is not is looked at again.
  const asGame = await prepareAs('game').catch(ifRefusal);
  if (!(asGame instanceof Refusal)) return asGame;

  const source = { ...file, columns: flags.column, encoding: flags.encoding, player: flags.player };
  const resultFit = await resultSheetFit(source);
  if (resultFit === 1) return prepareAs('results');
  const scoreFit = await scoreSheetFit(source);
  if (scoreFit === 1) return prepareAs('scores');

  // It will be refused. What is left to choose is whose reasons are the true ones.
  if (resultFit > Math.max(GAME_HEADER_FIT, scoreFit)) return prepareAs('results');
  const mayBeScores = scoreFit >= LEAST_SCORES_FIT;
  const isTooBigForAGame = asGame.status === 413;
  if (!(mayBeScores && isTooBigForAGame) && (await looksLikeGameFile(source))) throw asGame;
  if (mayBeScores) return prepareAs('scores');
  throw Refusal.invalidFile(FITS_NONE);
}

/** Each kind takes the flags that mean something to it, so a folder may hold all three. */
function commandFor(kind: FileKind, { fileName, content }: File, flags: ImportFlags) {
  const { date: playedOn, number, lane, unfinished, player, column: columns, dateOrder, scores } = flags;
  const { encoding, knownPlayers, accept, replace, reason, dryRun } = flags;
  const shared = { fileName, content, encoding, knownPlayers, accept, replace, reason, dryRun };
  switch (kind) {
    case 'game':
      return Command.from(ImportGameFile, { ...shared, playedOn, number, lane, unfinished }, COMMAND_LINE);
    case 'results':
      return Command.from(ImportResultSheet, { ...shared, columns, dateOrder, scores }, COMMAND_LINE);
    case 'league': {
      const { competition: competitionId, shape, where } = flags;
      return Command.from(
        ImportLeagueSheet,
        { ...shared, competitionId, shape, where, columns, dateOrder, scores },
        COMMAND_LINE,
      );
    }
    case 'scores':
      return Command.from(
        ImportScoreSheet,
        { ...shared, columns, dateOrder, player, lane, unfinished },
        COMMAND_LINE,
      );
  }
}
