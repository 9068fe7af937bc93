import { holdsOtherPlay } from '@result-sheet/other-play';
import { v4 as newId } from 'uuid';
import { type Attempt, type Look, type Reading, type SheetKind, look, readingIn } from './attempt';
import { layoutLike } from './layouts';

const LARGEST_GAME_FILE = 2 ** 20;
const FEWEST_ROLES = 3;
const FEWEST_ROLLS = 10;

const isUnreadable = ({ reply }: Look) =>
  ['invalid-file', 'limit-exceeded'].includes(reply.problem?.code ?? '');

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
  const isResults = !isUnreadable(asResults) && !holdsBowling(asResults);
  const asScores = isResults ? undefined : await asSheet('scores');
  const unaided = asScores
    ? isUnreadable(asScores)
      ? likeliest(asResults, asScores, asGame)
      : asScores
    : asResults;

  const [known] = [unaided, asResults, asScores].flatMap((each) => {
    const reading = each && readingIn(each.reply);
    return (reading && layoutLike(reading, ['results', 'scores'])) ?? [];
  });
  if (!known) return unaided;
  const isOtherKind = known.kind !== unaided.attempt.kind;
  if (!isOtherKind && !Object.values(known.options).some(Boolean)) return unaided;
  const asBefore = await asSheet(known.kind, known.options);
  // The two sports' sheets can share their headings.
  return isOtherKind && isUnreadable(asBefore) && !isUnreadable(unaided) ? unaided : asBefore;
}

export async function firstLookAtLeague({ file, options }: Attempt): Promise<Look> {
  const lookWith = (known?: Attempt['options']) =>
    look({ kind: 'league', file, options: { ...options, ...known, dryRun: true } });
  const unaided = await lookWith();
  const reading = readingIn(unaided.reply);
  const known = reading && layoutLike(reading, ['league'])?.options;
  return known && Object.values(known).some(Boolean) ? lookWith(known) : unaided;
}

/** A bowling sheet with a column for the opponent has all of snooker's headings. Its cells tell, as at the terminal. */
function holdsBowling({ reply }: Look): boolean {
  const { columns = [], preview } = readingIn(reply) ?? {};
  return holdsOtherPlay(
    columns.map(({ heading, role }, column) => ({
      key: heading.toLowerCase().replace(/[^a-z\d]/g, ''),
      role,
      cells: preview?.rows.map((row) => row[column] ?? '').filter(Boolean) ?? [],
    })),
  );
}

function likeliest(asResults: Look, asScores: Look, asGame?: Look): Look {
  const [resultRoles, scoreRoles] = [rolesIn(asResults), rolesIn(asScores)];
  const cells = cellsIn(readingIn(asScores.reply) ?? readingIn(asResults.reply));
  const hasFrames = cells.flat().some((cell) => /^\d{1,3}(\(\d+\))? ?[-–:] ?\d{1,3}(?![-\d])/.test(cell));
  const isResults = resultRoles.size === scoreRoles.size ? hasFrames : resultRoles.size > scoreRoles.size;
  const [sheet, roles] =
    isResults && !holdsBowling(asResults) ? [asResults, resultRoles] : [asScores, scoreRoles];
  if (!asGame || (roles.has('date') && roles.size >= FEWEST_ROLES)) return sheet;
  const hasRolls = cells.some(
    (row) => row.filter((cell) => /^(10|[\dXF/-]{1,2})$/i.test(cell)).length >= FEWEST_ROLLS,
  );
  const readsAsGame = asGame.reply.problem?.code === 'invalid-file' && !asGame.reply.problem.errors?.length;
  return hasRolls || readsAsGame || /game[\s_-]*\d/i.test(asGame.attempt.file.name) ? asGame : sheet;
}

const rolesIn = ({ reply }: Look) =>
  new Set(reply.problem?.columns?.flatMap(({ role }) => (role === 'ignore' ? [] : role)));

const cellsIn = (reading?: Reading) =>
  reading ? [reading.columns.map(({ heading }) => heading), ...reading.preview.rows] : [];
