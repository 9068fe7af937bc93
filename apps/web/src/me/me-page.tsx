import { useQuery } from '../live/use-answer';
import { Records } from '../players/records';
import { member, role } from '../session/caller';
import { SignInPage } from '../session/sign-in-page';
import { Page } from '../shell/page';
import { Loaded } from '../widgets/loaded';
import { PlayersOverview } from './overview';
import { OwnCards } from './own-cards';
import { useOverview } from './use-overview';

export function MePage() {
  const holder = member();
  if (holder) return <OwnPage {...holder} />;
  if (!role()) return <SignInPage why="Open the link that your secretary sent you, or paste it here." />;
  return (
    <Page title="For members" lead="Your key stands for no player." narrow>
      <p>
        Each of the <a href="/players">players</a> has a page with their fixtures and figures.
      </p>
    </Page>
  );
}

function OwnPage({ player, playerId }: { player: string; playerId: string }) {
  const asked = useOverview(playerId);
  const { answer: career } = useQuery('/v1/players/{player}', { path: { player: playerId } }, ['result']);
  return (
    <Page title={asked.answer?.player ?? player}>
      <Loaded asked={asked}>
        {(overview) => (
          <>
            <OwnCards overview={overview} />
            <PlayersOverview overview={overview} />
            {overview.entries.length === 0 && <p class="hint">You are in no open competition.</p>}
            {career && <Records {...career} />}
          </>
        )}
      </Loaded>
      <p class="unprinted">
        <a href={`/players/${playerId}`}>Your seasons and head-to-head</a>
      </p>
    </Page>
  );
}
