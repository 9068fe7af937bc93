import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { addTo } from '@scorebook/event-store';
import { foldName, playersNow } from '@scorebook/players';
import { changeCompetition } from '../../commands/competition/competition-command';
import { everyoneOf } from '../../domain/competition/captains';
import type { CompetitionEvent, Entrant, Entry } from '../../domain/competition/competition';
import { addEntrant, changeEntrant, nameOf } from '../../domain/competition/entrants';
import { whoAmong } from '../../domain/identity';
import { MOST, checkLimit } from '../../domain/limits';
import { decideEntry } from '../../records/entrants';
import type { LeagueSheet, RosterRow, Team } from '../reading/league-sheet';
import { areAlike, spellingOf } from './alike';
import type { Recording } from './recording';

export const entryIn = ({ withdrawn, changedAt, ...entry }: Entrant): Entry => entry;

export const decide = (recording: Recording, event: CompetitionEvent) =>
  changeCompetition(recording.deciding(), () => event, recording);

/** Each team's entrant. Unknown teams are entered, and rosters gain what they lack. */
export async function enterTeams(
  recording: Recording,
  { teams, rosters }: LeagueSheet,
): Promise<Map<Team, string>> {
  const { unit, plan } = recording;
  const { entrants } = await recording.competition();
  const players = await playersNow(unit, everyoneOf(entrants));
  const keyOf = (ids: (string | undefined)[]) => ids.toSorted().join();
  const byName = new Map(entrants.map((entrant) => [foldName(nameOf(entrant, players)), entrant.entrantId]));
  const byPlayers = new Map(
    entrants.map(({ playerIds, entrantId }) => [keyOf(playerIds.map(whoAmong(players))), entrantId]),
  );
  const ids = new Map<Team, string>();
  for (const team of teams) {
    const playerIds = team.players?.map((name) => recording.knownId(name) ?? name);
    const id = (playerIds && byPlayers.get(keyOf(playerIds))) ?? byName.get(foldName(team.name));
    if (id) ids.set(team, id);
  }
  const found = new Set(ids.values());
  const lacking = entrants.filter(({ entrantId }) => !found.has(entrantId));

  const rowsOf = new Map<Team | null, RosterRow[]>();
  for (const row of rosters) addTo(rowsOf, row.team, row);
  for (const [index, team] of teams.entries()) {
    const [rows = [], position] = [rowsOf.get(team), unit.position];
    if (ids.has(team) && rows.length === 0) continue;
    await recording.attempt(rows[0] ?? team, async () => {
      if (!ids.has(team)) {
        const like = lacking.find(({ name }) => !team.players && name !== null && areAlike(name, team.name));
        const twin = teams.find(
          (other) => !team.players && ids.has(other) && spellingOf(other.name) === spellingOf(team.name),
        );
        const playId = twin ? ids.get(twin) : like?.entrantId;
        if (playId) plan.notes.push({ code: 'similar-team', row: index, playId });
        const nameless = lacking
          .filter(({ name }) => name === null)
          .flatMap(({ playerIds }) => playerIds.map(players));
        recording.checkNotErased(nameless, team.players ?? []);
      }
      ids.set(team, await enter(recording, team, rows, ids.get(team)));
    });
    for (const row of [team, ...rows]) plan.mark(row, unit.position > position);
  }
  return ids;
}

async function enter(recording: Recording, team: Team, rows: RosterRow[], known?: string): Promise<string> {
  const { unit } = recording;
  const { entrants } = await recording.competition();
  const players = await playersNow(unit, everyoneOf(entrants));
  const who = whoAmong(players);
  const entrant = entrants.find(({ entrantId }) => entrantId === known);
  const was: Entry = entrant
    ? entryIn(entrant)
    : { entrantId: randomUUID(), name: team.players ? null : team.name, playerIds: [], seed: null };
  recording.checkNotErased(
    was.playerIds.map(players),
    rows.flatMap(({ player }) => player ?? []),
  );

  const entry = { ...was };
  const joining = (ids: string[], id: string) =>
    ids.some((own) => own === id || (was.playerIds.includes(own) && who(own) === id)) ? ids : [...ids, id];
  if (!entrant && team.players) entry.playerIds = await recording.idsOf(team, team.players);
  for (const row of rows) {
    if (row.venue && row.venue !== entry.venue) {
      if (entry.venue) recording.differs(row, was.entrantId, `the venue ${entry.venue}`, row.venue);
      entry.venue = row.venue;
    }
    const [id] = await recording.idsOf(row, row.player ? [row.player] : []);
    if (!id) continue;
    const other = (await recording.competition()).entrants.find(
      ({ entrantId, playerIds }) => entrantId !== known && playerIds.some((own) => who(own) === id),
    );
    if (other) {
      recording.differs(
        row,
        other.entrantId,
        `${players(id).name} in ${nameOf(other, players)}`,
        `in ${team.name}`,
      );
      const data = { ...entryIn(other), playerIds: other.playerIds.filter((own) => who(own) !== id) };
      await decide(recording, changeEntrant(await recording.competition(), data, players));
    }
    entry.playerIds = joining(entry.playerIds, id);
    if (row.isCaptain) entry.captainIds = joining(entry.captainIds ?? [], id);
  }
  checkLimit(entry.playerIds.length, MOST.onRoster, 'players on a roster');
  // One that goes by its players' names would otherwise change its name.
  if (entry.name === null && entrant && entry.playerIds !== was.playerIds) entry.name = team.name;
  if (!entrant || !isDeepStrictEqual(entry, was))
    await decide(
      recording,
      await decideEntry(unit, await recording.competition(), entry, entrant ? changeEntrant : addEntrant),
    );
  return entry.entrantId;
}
