import type { Fixture } from '../competitions/competition';
import { shownFor } from '../competitions/fixture-list';
import { sideNamesOf } from '../competitions/rounds';
import './league-cards.css';

interface Props {
  fixture: Fixture;
  score: number[];
  points: number[];
  /** Of a card that is being typed: how far it has got. */
  progress?: string;
}

/** What a card would give. */
export function Tally({ fixture, score, points, progress }: Props) {
  const [home, away] = sideNamesOf(fixture);
  const [headline, footnote] = fixture.games
    ? [points, `Pins ${shownFor(fixture, score)}`]
    : [score, !fixture.from && `Points ${shownFor(fixture, points)}`];
  return (
    <p class="card-tally" role={progress ? 'status' : undefined}>
      <span>{home}</span> <b>{shownFor(fixture, headline)}</b> <span>{away}</span>{' '}
      <small>{[footnote, progress].filter(Boolean).join(' · ')}</small>
    </p>
  );
}
