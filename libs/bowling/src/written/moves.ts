import type { Plan } from '@scorebook/imports';
import { groupsOf } from './same-night';
import { isBeside } from './twins';
import type { Claims, GameTerms, Seat, WrittenGame, WrittenLine } from './written-game';

/** With fewer equal scores than this, two days that are both in a sheet are alike by chance. */
const FEWEST_SCORES_OF_A_COPY = 4;

/** A line's twin moves to it, if the sheet is plainly that twin's own with the row mended. Any other is a doubt. */
export function settleTwins(
  written: readonly WrittenGame[],
  terms: GameTerms,
  claims: Claims,
  plan: Plan,
): void {
  const twinned = written.flatMap(({ lines }) => lines.filter(({ home, twin }) => twin && !home));
  const dayOfTwin = ({ twin }: WrittenLine) => twin?.game.state.playedOn;
  for (const lines of groupsOf(twinned, (line) => `${line.game.playedOn} ${String(dayOfTwin(line))}`)) {
    if (lines.length >= FEWEST_SCORES_OF_A_COPY) continue;
    for (const line of lines)
      if (claims.has(line.twin as Seat) && dayOfTwin(line) !== line.game.playedOn) line.twin = undefined;
  }

  const mayMove = (twin?: Seat): twin is Seat => {
    const broughtBy = twin?.game.state.broughtBy;
    return (
      terms.reason !== undefined &&
      broughtBy !== undefined &&
      claims.imports.has(broughtBy) &&
      !claims.has(twin as Seat)
    );
  };
  const doubted = new Set<string>();
  for (const game of written) {
    moveWhole(game, mayMove, claims);
    for (const line of game.homeless) moveLine(line, mayMove, claims);
    const line = game.homeless.find(({ twin, repeats }) => twin ?? repeats);
    const place = `${String(line?.line)} ${String(line?.sheet)}`;
    if (!line || doubted.has(place)) continue;
    doubted.add(place);
    plan.notes.push({
      code: 'same-as-another',
      row: game.index,
      part: game.lines.indexOf(line),
      playId: line.twin?.game.id,
    });
  }
}

type MayMove = (twin?: Seat) => twin is Seat;

/** The game keeps its id, and its fixture if it has one. */
function moveWhole(written: WrittenGame, mayMove: MayMove, claims: Claims): void {
  const { lines, own } = written;
  const game = lines[0]?.twin?.game;
  if (own || !game || game.stayers.length !== lines.filter(({ score }) => score !== null).length) return;
  if (!lines.every(({ home, twin }) => !home && mayMove(twin) && twin.game.id === game.id)) return;
  written.own = { game, version: game.state, relocates: true };
  for (const line of lines) claims.give(line, { game, seat: line.twin?.seat ?? 0 });
}

function moveLine(line: WrittenLine, mayMove: MayMove, claims: Claims): void {
  const { twin } = line;
  if (!mayMove(twin)) return;
  const { game, seat } = twin;
  if (game.bowlers[seat]?.id === line.playerId) {
    if (game.canPart && !isBeside(line, game)) claims.give(line, { game, seat, moves: true });
  } else if (game.seatOf(line.playerId) < 0 && !game.bowlers[seat]?.erased)
    claims.give(line, { game, seat, isRenamed: true });
}
