import { StatusBadge } from '../../widgets/status-badge';
import { day, figure } from '../../widgets/wording';
import type { Drawn, Fixture } from '../competition';
import { headlineOf } from '../fixture-list';
import { hasScore, marksOf, roundsOf, sideNamesOf } from '../rounds';
import './bracket.css';

/** A round's ties in their places down the page, with a gap for each bye. */
function placesIn(fixtures: Fixture[], rounds: number): (Fixture | undefined)[][] {
  const byId = new Map<string | null | undefined, Fixture>(fixtures.map((fixture) => [fixture.id, fixture]));
  const places = [[fixtures.at(-1)]];
  while (places.length < rounds)
    places.unshift((places[0] ?? []).flatMap((tie) => [0, 1].map((side) => byId.get(tie?.from?.[side]))));
  return places;
}

export function Bracket({ competition, fixtures }: Drawn) {
  const withdrawn = competition.entrants.filter((entrant) => entrant.withdrawn).map(({ id }) => id);
  const rounds = roundsOf(fixtures);
  const places = placesIn(fixtures, rounds.length);
  return (
    <div class="card scroller bracket" role="group" aria-label="Bracket" tabIndex={0}>
      {rounds.map(({ name, date, fixtures: [first] }, index) => (
        <section key={name}>
          <h2>{name}</h2>
          <p class="hint">
            {[date && day(date), first?.bestOf && `Best\u00a0of\u00a0${first.bestOf}`]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <ol>
            {places[index]?.map((tie, place) => (
              <li key={place} aria-hidden={!tie}>
                {tie && <Tie fixture={tie} withdrawn={withdrawn} />}
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

function Tie({ fixture, withdrawn }: { fixture: Fixture; withdrawn: string[] }) {
  const { id, home, away, winnerId } = fixture;

  return (
    <a href={`/fixtures/${id}`} class={fixture.from?.some(Boolean) ? 'fed' : undefined}>
      {[home, away].map((entrant, side) => (
        <span key={side} class={entrant ? (entrant.id === winnerId ? 'seat won' : 'seat') : 'seat unknown'}>
          <span>{sideNamesOf(fixture)[side]}</span>{' '}
          {entrant && withdrawn.includes(entrant.id) && <small>withdrawn </small>}
          {hasScore(fixture) && <span>{figure(headlineOf(fixture)[side])}</span>}
        </span>
      ))}
      <span class="marks-of-tie">
        {marksOf(fixture).map((mark) => (
          <StatusBadge key={mark} status={mark} />
        ))}
      </span>
    </a>
  );
}
