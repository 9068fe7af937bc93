import { foldName } from '@scorebook/players';
import { nameOfPlace, placeOf } from '@scorebook/refusal';
import { type BodyRow, badLine, excerpt } from '@scorebook/tables';
import { type Cells, averageIn, checkNoOverflow, nameIn, wholeNumberIn } from './cells';
import type { RosterRow, Team } from './league-sheet';

/** For one who only stands in, and has an average or a handicap. */
export const NO_TEAM = 'No team';

export async function readRosters(cells: Cells): Promise<void> {
  const { sheet, whole } = cells;
  const listed = new Map<string, RosterRow>();
  let above: Team | null | undefined;
  await sheet.read(sheet.rows, (row) => {
    checkNoOverflow(row);
    const isFree = foldName(row.label('team')) === foldName(NO_TEAM);
    const team = (above = isFree
      ? null
      : row.label('team') === ''
        ? above
        : (cells.teamIn(row, 'team') ?? null));
    if (team === undefined) throw badLine('the team is missing, and no row above has one.');
    const player = /^vacan(?:t|cy)\b/i.test(row.label('player')) ? undefined : cells.playerIn(row, 'player');
    const [pins, games] = [wholeNumberIn(row, 'pins', 0, 3_000_000), wholeNumberIn(row, 'games', 0, 10_000)];
    if ((pins === undefined) !== (games === undefined) || (pins ?? 0) > 300 * (games ?? 0))
      throw badLine('the pins and the games carried do not fit each other.');
    const own: RosterRow = {
      ...{ ...placeOf(row), team, player, isCaptain: isCaptain(row), venue: nameIn(row, 'venue') },
      average: averageIn(row),
      carried: pins !== undefined && games ? { pins, games } : undefined,
      handicap: /^scr(?:atch)?\.?$/i.test(row.cell('handicap'))
        ? 0
        : wholeNumberIn(row, 'handicap', -250, 250),
    };
    const earlier = player && listed.get(foldName(player));
    if (
      earlier &&
      (earlier.team !== team || earlier.average !== own.average || earlier.handicap !== own.handicap)
    )
      throw badLine(
        `${player} is listed already, with another team or figure. ${nameOfPlace(earlier)} has that.`,
      );
    if (player) listed.set(foldName(player), own);
    whole.rosters.push(own);
  });
}

function isCaptain(row: BodyRow): boolean {
  const cell = row.label('captain');
  if (/^(?:y|yes|x|\(?c\)?|captain|true|1|✓)$/i.test(cell)) return true;
  if (/^(?:[-–—]*|no?|false|0)$/i.test(cell)) return false;
  throw badLine(
    `${excerpt(cell)} does not say whether the player is a captain. Write yes, or leave it empty.`,
  );
}
