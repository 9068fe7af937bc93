import { v4 as newId } from 'uuid';
import { type Attempt, type Reading, type SheetKind, type Verdict, readingIn, verdictOn } from './attempt';
import { layoutLike } from './layouts';

export interface Look {
  attempt: Attempt;
  verdict: Verdict;
}

const LARGEST_GAME_FILE = 2 ** 20;
const FEWEST_ROLES = 3;
const FEWEST_ROLLS = 10;

const look = async (attempt: Attempt): Promise<Look> => ({ attempt, verdict: await verdictOn(attempt) });

const isUnreadable = ({ verdict }: Look) =>
  ['invalid-file', 'limit-exceeded'].includes(verdict.problem?.code ?? '');

/** Imports a sound game file, and gives a sheet a dry run. What is neither gets the faults of the likeliest kind. */
export async function firstLookAt(file: File): Promise<Look> {
  const asGame =
    file.size <= LARGEST_GAME_FILE
      ? await look({ kind: 'game', file, options: { commandId: newId() } })
      : undefined;
  if (asGame && !isUnreadable(asGame)) return asGame;

  const asSheet = (kind: SheetKind, options = {}) =>
    look({ kind, file, options: { ...options, dryRun: true } });
  const asResults = await asSheet('results');
  const reading = readingIn(asResults.verdict);
  const known = reading && layoutLike(reading);
  if (known?.kind === 'results' && !known.columns && !known.scores) return asResults;
  if (known) return asSheet(known.kind, { columns: known.columns, scores: known.scores });
  if (!isUnreadable(asResults)) return asResults;

  const asScores = await asSheet('scores');
  const ownReading = readingIn(asScores.verdict);
  const knownScores = ownReading && layoutLike(ownReading);
  if (knownScores?.columns) return asSheet('scores', { columns: knownScores.columns });
  return isUnreadable(asScores) ? likeliest(asResults, asScores, asGame) : asScores;
}

function likeliest(asResults: Look, asScores: Look, asGame?: Look): Look {
  const [resultRoles, scoreRoles] = [rolesIn(asResults), rolesIn(asScores)];
  const cells = cellsIn(readingIn(asScores.verdict) ?? readingIn(asResults.verdict));
  const hasFrames = cells.flat().some((cell) => /^\d{1,3}(\(\d+\))? ?[-–:] ?\d{1,3}(?![-\d])/.test(cell));
  const isResults = resultRoles.size === scoreRoles.size ? hasFrames : resultRoles.size > scoreRoles.size;
  const [sheet, roles] = isResults ? [asResults, resultRoles] : [asScores, scoreRoles];
  if (!asGame || (roles.has('date') && roles.size >= FEWEST_ROLES)) return sheet;
  const hasRolls = cells.some(
    (row) => row.filter((cell) => /^(10|[\dXF/-]{1,2})$/i.test(cell)).length >= FEWEST_ROLLS,
  );
  const readsAsGame =
    asGame.verdict.problem?.code === 'invalid-file' && !asGame.verdict.problem.errors?.length;
  return hasRolls || readsAsGame || /game[\s_-]*\d/i.test(asGame.attempt.file.name) ? asGame : sheet;
}

const rolesIn = ({ verdict }: Look) =>
  new Set(verdict.problem?.columns?.flatMap(({ role }) => (role === 'ignore' ? [] : role)));

const cellsIn = (reading?: Reading) =>
  reading ? [reading.columns.map(({ heading }) => heading), ...reading.preview.rows] : [];
