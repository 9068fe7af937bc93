import { get } from '../api/queries';
import { getCompetition } from '../competitions/competition';
import { useAnswer } from '../live/use-answer';
import { member } from '../session/caller';
import { rememberSeen } from '../session/last-seen';
import { type Overview, orFromPocket, pocketOf } from './pocket';

async function getOverview(player: string): Promise<Overview> {
  const overview = await get('/v1/players/{player}/overview', { path: { player } });
  const isOwn = () => player === member()?.playerId;
  const idsOf = (entries: Overview['entries']) => [...new Set(entries.map((entry) => entry.competitionId))];
  const captained = idsOf(overview.entries.filter(({ captain }) => captain && isOwn()));
  const [competitions, competitors] = await Promise.all([
    Promise.all(idsOf(overview.entries).map(getCompetition)),
    Promise.all(
      captained.map(
        async (id) => [id, (await get('/v1/competitions/{id}/players', { path: { id } })).items] as const,
      ),
    ),
  ]);
  const whole = { ...overview, competitions, competitors: Object.fromEntries(competitors) };
  if (isOwn()) rememberSeen(pocketOf(player), whole);
  return whole;
}

export const useOverview = (player: string) =>
  orFromPocket(
    useAnswer(['overview', player], () => getOverview(player), ['result', player]),
    (own) => (own.playerId === player ? own : undefined),
  );
