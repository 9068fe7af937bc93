import { useState } from 'preact/hooks';
import { get } from '../api/queries';
import { titleOf } from '../competitions/rounds';
import { fixturesToPlay } from '../competitions/to-play';
import { playInProgress } from '../home/club-news';
import { useAnswer } from '../live/use-answer';
import { today } from '../session/caller';
import { publicAddress } from '../session/caller';
import { Card } from '../widgets/card';
import { Select } from '../widgets/field';
import { Loaded } from '../widgets/loaded';
import { Copyable } from '../widgets/copyable';

interface View {
  title: string;
  address: string;
}

const OF_A_COMPETITION = { standings: '', fixtures: '&view=fixtures', "players' figures": '&view=figures' };

async function viewsOnOffer(): Promise<View[]> {
  const [{ items }, toPlay, live] = await Promise.all([
    get('/v1/competitions', { query: { limit: 100 } }),
    fixturesToPlay(today()),
    playInProgress(),
  ]);
  return [
    ...items.flatMap(({ id, name }) =>
      Object.entries(OF_A_COMPETITION).map(([view, choice]) => ({
        title: `${name}: ${view}`,
        address: `/competitions/${id}?embed${choice}`,
      })),
    ),
    ...toPlay.flatMap(({ competition, fixtures }) =>
      fixtures.map((fixture) => ({
        title: `${competition.name}: ${titleOf(fixture)}, live`,
        address: `/fixtures/${fixture.id}?wall&embed`,
      })),
    ),
    ...live
      .filter(({ kind }) => kind !== 'Match')
      .map(({ href, lines }) => ({
        title: `Live: ${lines.map(({ name }) => name).join(' v ')}`,
        address: `${href}?wall&embed`,
      })),
  ];
}

/** The browser writes the markup, so a name stays text. */
function snippetFor({ title, address }: View): string {
  const frame = Object.assign(document.createElement('iframe'), { title, width: '100%', height: '480' });
  frame.setAttribute('src', publicAddress() + address);
  frame.setAttribute('frameborder', '0');
  return frame.outerHTML;
}

export function EmbedSnippet() {
  const views = useAnswer(['views to embed'], viewsOnOffer, ['competition', 'result']);
  const [chosen, choose] = useState('');
  return (
    <Card title="On the club's website">
      <Loaded asked={views}>
        {(offered) => {
          const view = offered.find(({ address }) => address === chosen) ?? offered[0];
          if (!view)
            return (
              <p>
                A competition's table, or the wall view of play in progress, can be shown once there is one.
              </p>
            );
          return (
            <>
              <Select
                label="What to show"
                value={view.address}
                onChange={({ currentTarget }) => choose(currentTarget.value)}
              >
                {offered.map(({ title, address }) => (
                  <option key={address} value={address}>
                    {title}
                  </option>
                ))}
              </Select>
              <Copyable label="Paste this into the website" text={snippetFor(view)} />
              <p>
                <a href={view.address} target="_blank" rel="noreferrer">
                  See how it looks
                </a>
              </p>
            </>
          );
        }}
      </Loaded>
      <p class="hint">
        Its readers must be able to reach this server, which needs <code>SCOREBOOK_PUBLIC_READ=true</code> and
        the website's address in <code>SCOREBOOK_CORS_ORIGINS</code>.
      </p>
    </Card>
  );
}
