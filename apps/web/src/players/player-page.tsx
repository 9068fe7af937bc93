import { useLocation } from 'preact-iso/router';
import { useEffect } from 'preact/hooks';
import { get } from '../api/queries';
import type { Schemas } from '../api/types';
import { useAnswer, useQuery } from '../live/use-answer';
import { PlayersOverview } from '../me/overview';
import { useOverview } from '../me/use-overview';
import { SeasonSelect, useSeasons } from '../seasons/season-select';
import { isAdmin, mayView } from '../session/caller';
import { lazyPart } from '../shell/lazy-page';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { useFilters } from '../widgets/filters';
import { Loaded } from '../widgets/loaded';
import { HeadToHead } from './head-to-head';
import { Records } from './records';
import './players.css';

const Membership = lazyPart(async () => (await import('./membership')).Membership);
const PlayerAdmin = lazyPart(async () => (await import('./player-admin')).PlayerAdmin);

export function PlayerPage({ id }: { id: string }) {
  const { answer: player, failure } = useQuery('/v1/players/{player}', { path: { player: id } }, [
    'result',
    'player',
  ]);
  const [{ season: chosen }, setFilters] = useFilters();
  const season = useSeasons().answer?.items.find(({ id, name }) => chosen === id || chosen === name);
  const { route } = useLocation();
  // A merge, made here or elsewhere, moves the page on to the player who is kept.
  useEffect(() => {
    if (player && player.id !== id) route(`/players/${player.id}${location.search}`, true);
  }, [player?.id]);
  if (player?.id !== id) return <UnloadedPage failure={failure} />;
  const { name, aliases, groups = [], erased } = player;
  const about = [aliases.length > 0 && `Also known as ${aliases.join(', ')}`, ...groups];
  const mayChange = isAdmin() && !erased;
  return (
    <Page
      title={name}
      lead={about.filter(Boolean).join(' · ') || (season ? `Figures for ${season.name}` : 'Career figures')}
      actions={mayChange && <PlayerAdmin player={player} />}
    >
      {!erased && <Present player={player.id} />}
      <div class="menus unprinted">
        <SeasonSelect
          none="Whole career"
          value={season?.id ?? ''}
          onInput={({ currentTarget }) => setFilters({ season: currentTarget.value })}
        />
      </div>
      {season ? <SeasonRecords player={player.id} season={season} /> : <Records {...player} />}
      <div class="columns even">
        <HeadToHead player={player.id} />
        {mayChange && <Membership player={player} />}
      </div>
      {mayView() && (
        <p class="unprinted">
          <a href={`/audit?player=${encodeURIComponent(erased ? player.id : name)}`}>
            What the log says of this player
          </a>
        </p>
      )}
    </Page>
  );
}

function Present({ player }: { player: string }) {
  const { answer: overview } = useOverview(player);
  return overview ? <PlayersOverview overview={overview} /> : null;
}

function SeasonRecords({
  player,
  season: { id, from, to },
}: {
  player: string;
  season: Schemas['SeasonView'];
}) {
  const query = { season: id };
  const reports = useAnswer(
    ['season reports', id],
    () => Promise.all([get('/v1/reports/snooker', { query }), get('/v1/reports/bowling', { query })]),
    ['result', 'season'],
  );
  const isTheirs = (row: { id: string }) => row.id === player;
  return (
    <Loaded asked={reports}>
      {([snooker, bowling]) => (
        <Records
          snooker={snooker.players.find(isTheirs)}
          bowling={bowling.players.find(isTheirs)}
          period={{ from, to }}
        />
      )}
    </Loaded>
  );
}
