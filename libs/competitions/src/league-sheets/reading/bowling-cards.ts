import { ScoreRows, finalScoreIn, gameTotalIn, isNotBowled, seriesIn } from '@scorebook/bowling';
import { foldName } from '@scorebook/players';
import { advising, placeOf, say } from '@scorebook/refusal';
import { type BodyRow, badLine } from '@scorebook/tables';
import type { Score } from '../../commands/fixture/record-bowling-card';
import { VACANT } from '../../domain/agreement/card';
import { MOST } from '../../domain/limits';
import type { BowlingRules } from '../../domain/rules';
import { type Cells, averageIn, checkNoOverflow, numberIn, wholeNumberIn } from './cells';
import type { BowlerLine, Outing } from './league-sheet';

export const BLIND = /^(?:blind|abs(?:ent)?\.?|[ab](?: ?\d{1,3})?)$/i;

type Card = NonNullable<BowlerLine['cards']>[number];

export interface Game {
  number?: number;
  score: Score;
  card?: Card;
}

export async function readBowlingCards(cells: Cells, { teamSize }: BowlingRules): Promise<void> {
  const { sheet, whole } = cells;
  const rolls = new ScoreRows(sheet, {});
  const outings = new Map<string, Outing>();
  const seats = new Map<Outing, string[]>();
  let above: Outing | undefined;
  await sheet.read(sheet.rows, (row) => rolls.glanceAt(row));
  await sheet.read(sheet.rows, (row) => {
    if (rolls.isAside(row)) return;
    if (!row.layout.has('frame1') && !row.layout.has('roll1')) checkNoOverflow(row);
    const occasion = cells.occasionOf(row);
    const written = row.label('player');
    if (/^(?:blind|absent)$/i.test(written))
      throw badLine(
        "a blind scores by the absent bowler's average. Write their name, with blind as the score, or else Vacant.",
      );
    const isVacant = VACANT.test(written);
    const player = isVacant ? undefined : cells.playerIn(row, 'player');
    const own = row.layout.has('team')
      ? cells.teamIn(row, 'team')
      : player
        ? cells.team(row, player, [player])
        : null;
    if (own === null) return;
    const night = occasion.round ?? occasion.date;
    const team = own ?? (night === (above?.round ?? above?.date) ? above?.team : undefined);
    if (!team) throw badLine('the team is missing, and the row above is not of that round or day.');
    const named = cells.teamIn(row, 'opponent');
    const opponent =
      named === undefined && team === above?.team && night === (above.round ?? above.date)
        ? above.opponent
        : named;
    if (opponent === team) throw badLine(`${team.name} is on both sides.`);

    const key = [team.name, opponent?.name, night].join('\n');
    const outing = (above = outings.get(key) ?? { ...occasion, team, opponent, lines: [], rows: [] });
    if (occasion.date && occasion.date !== (outing.date ??= occasion.date))
      throw badLine(
        say`this team's round is dated ${outing.date} on an earlier row. If the file has several seasons, ${advising('where', 'choose one with where (--where on the command line)', 'choose only one')}.`,
      );
    outings.set(key, outing);
    outing.rows.push(placeOf(row));
    const games = isVacant ? [] : gamesOn(row, player ?? '', rolls);
    if (!isVacant && !player && games.some(({ score }) => score !== null))
      throw badLine('the name is missing.');
    const isNumbered = row.layout.has('number') || games.some(({ number }) => number === undefined);
    if (!isVacant && (!player || (!isNumbered && games.every(({ score }) => score === null)))) return;

    const order = seats.get(outing) ?? [];
    const seat = foldName(written);
    if (!order.includes(seat) || (isVacant && row.layout.numbered('game').length > 0)) order.push(seat);
    seats.set(outing, order);
    const given = wholeNumberIn(row, 'place', 1, 2 * MOST.onRoster);
    if (player)
      addGames(
        outing,
        row,
        player,
        games,
        given === undefined ? order.indexOf(seat) : (given - 1) % teamSize,
      );
    sheet.count(games.length);
  });
  for (const outing of outings.values())
    whole.outings.push({
      ...outing,
      lines: outing.lines.filter(({ scores }) => scores.some((score) => score !== null)),
    });
}

function gamesOn(row: BodyRow, name: string, rolls: ScoreRows): Game[] {
  const columns = row.layout.numbered('game');
  const [scoreColumn = -1] = row.layout.columnsOf('score');
  const gameIn = (column: number): Game => {
    row.needValuesIn([column]);
    const cell = row.cells[column] ?? '';
    if (BLIND.test(cell)) return { score: 'blind' };
    if (isNotBowled(cell)) return { score: null };
    const total = gameTotalIn(row, column);
    return { score: total, card: { ...placeOf(row), name, rolls: [], total } };
  };
  if (columns.length > 0) return columns.map(({ number, column }) => ({ number, ...gameIn(column) }));
  const number = row.layout.has('number') ? rolls.numberOf(row, row.label('number'), name) : undefined;
  if (!rolls.hasRolls(row)) return [{ number, ...gameIn(scoreColumn) }];
  const card = { ...placeOf(row), name, ...rolls.gameOn(row, name, true) };
  return [{ number, score: finalScoreIn(card), card }];
}

export function addGames(outing: Outing, row: BodyRow, player: string, games: Game[], place: number): void {
  let line = outing.lines.find((each) => foldName(each.player) === foldName(player));
  if (!line)
    outing.lines.push(
      (line = { ...placeOf(row), player, scores: [], places: [], cards: [], points: [], series: [] }),
    );
  const { scores, places = [], cards = [], series } = line;
  for (const { number = scores.length + 1, score, card } of games) {
    if (score === null && scores.length >= number) continue;
    if (number < 1 || number > MOST.games)
      throw badLine(`a fixture's games are numbered from 1 to ${MOST.games}.`);
    if ((scores[number - 1] ?? null) !== null)
      throw badLine(`${player} has a score in game ${number} of this fixture already.`);
    while (scores.length < number) scores.push(null);
    [scores[number - 1], places[number - 1], cards[number - 1]] = [score, place, card];
  }
  line.average ??= averageIn(row);
  line.handicap ??= wholeNumberIn(row, 'handicap', 0, 300 * MOST.games);
  line.points.push(...[numberIn(row, 'points', -100_000, 100_000) ?? []].flat());
  const given = BLIND.test(row.cell('series')) ? undefined : seriesIn(row);
  if (given === undefined || games.some(({ score }) => score === 'blind')) return;
  const soFar = scores.reduce<number>((total, score) => total + (typeof score === 'number' ? score : 0), 0);
  const bowled = games.filter(({ score }) => score !== null);
  series.push({
    ...placeOf(row),
    given,
    soFar,
    own: bowled.reduce((total, { score }) => total + Number(score), 0),
    games: bowled.length,
  });
}
