import { type Author, COMMAND_LINE } from '@scorebook/access';
import type { Records } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { Refusal, say, withTheId } from '@scorebook/refusal';
import { agreementOf } from '../domain/agreement/agreement';
import { playVersionOf } from '../domain/facts';
import type { PlayersNow } from '../domain/identity';
import { isSnooker } from '../domain/rules';
import { type ScoredFixture, type ScoredGame, type ScoredMatch, winnerOf } from '../domain/scoring/scored';
import { SIDE_NAMES, forEachSide } from '../domain/sides';
import { scoringOf } from '../domain/sports';
import { showSubmission } from '../members/show-submission';
import { type ToldSheet, withLastChanges } from '../projections/history';
import { entrantNames } from '../records/entrants';
import { type Scored, readScored } from '../records/stored';
import type { FixtureGameView, FixtureMatchView, FixtureView } from './fixture.view';
import type { SubmissionView } from './submission.view';

/** Without a `reader`, they are as anyone may see them. */
export async function viewsOfFixtures(
  records: Records,
  scored: Scored,
  fixtures: readonly ScoredFixture[],
  reader?: Author,
): Promise<FixtureView[]> {
  const { name, rules, entrants } = scored.competition;
  const sheets = new Map(scored.sheets.map((sheet) => [sheet.id, sheet]));
  const sheetOf = (id: string) => sheets.get(id) as ToldSheet;
  const submissions = new Map<string, SubmissionView | undefined>();
  for (const { id, entrantIds } of fixtures)
    submissions.set(id, await showSubmission(records, scored, sheetOf(id), entrantIds, reader));
  const { plays } = scoringOf(rules);
  const entrantName = await entrantNames(records, entrants);
  const players = await playersNow(records, [...new Set(fixtures.flatMap(playerIdsIn))]);
  const entrant = (id: string | null) => (id === null ? null : { id, name: entrantName(id) });
  return fixtures.map(
    ({
      entrantIds,
      bestOf,
      matches,
      games,
      award,
      breaks,
      scratchPins,
      bowled,
      averagesAt,
      aggregate,
      seriesPoints,
      ...shown
    }) => {
      const winnerId = winnerOf({ outcome: shown.outcome, entrantIds });
      const { lastChange } = sheetOf(shown.id);
      return Object.assign(shown, {
        playVersion: playVersionOf(sheetOf(shown.id)),
        agreement: agreementOf(sheetOf(shown.id), entrantIds),
        submission: submissions.get(shown.id),
        correctedAt: lastChange && lastChange.finished >= plays ? lastChange.at : null,
        competition: name,
        home: entrant(entrantIds[0]),
        away: entrant(entrantIds[1]),
        winner: winnerId && entrantName(winnerId),
        winnerId,
        ...(isSnooker(rules)
          ? {
              bestOf: bestOf ?? rules.bestOf,
              aggregate,
              matches: matches.map((match) => viewOfMatch(match, players)),
            }
          : {
              seriesPoints: { home: seriesPoints[0], away: seriesPoints[1] },
              games: games.map((game) => viewOfGame(game, players)),
            }),
      });
    },
  );
}

/** For a command's answer. Whoever may change a fixture may see its card. */
export async function viewOfFixture(records: Records, scored: Scored, id: string): Promise<FixtureView> {
  const fixtures = scored.fixtures.filter((fixture) => fixture.id === id);
  // A repeat is answered from the log, and not from the stored sheets.
  const [told] = records.prisma
    ? await withLastChanges(
        records,
        scored.sheets.filter((sheet) => sheet.id === id),
      )
    : [];
  const sheets = scored.sheets.map((sheet) => (sheet.id === told?.id ? told : sheet));
  const [view] = await viewsOfFixtures(records, { ...scored, sheets }, fixtures, COMMAND_LINE);
  if (!view) throw unknownFixture(id);
  return view;
}

/** Fixtures of any competitions, from the tables. Ids that no fixture has are left out. */
export async function showFixtures(
  records: Records,
  ids: readonly string[],
  reader?: Author,
): Promise<FixtureView[]> {
  const { rows } = await records.sql.query<{ id: string }>(
    'SELECT DISTINCT competition_id AS id FROM projection.fixtures WHERE id = ANY ($1)',
    [ids],
  );
  const wanted = new Set(ids);
  const views = new Map<string, FixtureView>();
  for (const row of rows) {
    const scored = await readScored(records.sql, row.id);
    const fixtures = scored.fixtures.filter(({ id }) => wanted.has(id));
    for (const view of await viewsOfFixtures(records, scored, fixtures, reader)) views.set(view.id, view);
  }
  return ids.flatMap((id) => views.get(id) ?? []);
}

export const unknownFixture = (id: string): Refusal =>
  Refusal.notFound(say`There is no fixture ${withTheId(id)}.`);

const playerIdsIn = ({ matches, games }: ScoredFixture): string[] => [
  ...matches.flatMap(({ playerIds }) => playerIds?.flat() ?? []),
  ...games.flatMap(({ home, away }) => [...home, ...away].flatMap(({ playerId }) => playerId ?? [])),
];

function viewOfMatch(
  { finished, playerIds, breaks, ...match }: ScoredMatch,
  players: PlayersNow,
): FixtureMatchView {
  const viewOfSide = (side: string[]) => {
    const [player, partner = null] = side.map(players).map(({ id, name }) => ({ id, name }));
    return player ? { ...player, partner } : [];
  };
  return {
    matchId: match.forfeitedBy ? null : match.playId,
    ...match,
    status: finished ? 'finished' : 'in-progress',
    players: playerIds?.flatMap(viewOfSide) ?? null,
  };
}

function viewOfGame({ playId, finished, ...game }: ScoredGame, players: PlayersNow): FixtureGameView {
  const [home, away] = forEachSide((side) =>
    game[SIDE_NAMES[side]].map((place) => {
      const { id = null, name = null } = place.playerId === null ? {} : players(place.playerId);
      return { ...place, playerId: id, player: name };
    }),
  );
  return { gameId: playId, status: finished ? 'finished' : 'in-progress', ...game, home, away };
}
