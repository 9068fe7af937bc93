import { isOursToAnswer, sideCaptained } from '../agreement/captaincy';
import { unsentFor } from '../agreement/unsent';
import type { Fixture } from '../competitions/competition';
import { dashed } from '../competitions/fixture-list';
import { dayOf, titleOf } from '../competitions/rounds';
import { isOpenToPlay } from '../fixtures/fixture';
import { today } from '../session/caller';
import { Card } from '../widgets/card';
import type { Overview } from './pocket';

const within = ({ competitions }: Overview, fixtures: Fixture[]) =>
  fixtures.flatMap((fixture) =>
    competitions.flatMap((competition) =>
      competition.id === fixture.competitionId && !unsentFor(fixture)
        ? { fixture, competition, round: null }
        : [],
    ),
  );

/** The other side's card until it is disputed, and their own once it is. */
export const cardsToAnswer = (overview: Overview) =>
  within(overview, overview.cards)
    .filter((at) => isOursToAnswer(at) === (at.fixture.agreement === 'waiting'))
    .map(({ fixture }) => fixture);

/** What a captain has to do, and then what they are waiting for. */
export function OwnCards({ overview }: { overview: Overview }) {
  const toAnswer = cardsToAnswer(overview);
  const tonight = overview.next.filter(({ date }) => date && date <= today());
  const toEnter = within(overview, [...tonight, ...overview.overdue]).filter(
    (at) => sideCaptained(at) && isOpenToPlay(at),
  );
  const withOthers = overview.cards.filter((fixture) => !toAnswer.includes(fixture) && !unsentFor(fixture));
  if (toAnswer.length + toEnter.length + withOthers.length === 0) return null;
  const line = (fixture: Fixture, state: string, action?: string, query = '') => {
    const { id, submission, games } = fixture;
    const score = submission && dashed(games ? submission.points : submission.score);
    return (
      <li key={id}>
        <div>
          <a href={`/fixtures/${id}`}>{titleOf(fixture)}</a>
          <p class="hint">
            {[fixture.competition, dayOf(fixture), score, state].filter(Boolean).join(' · ')}
          </p>
        </div>
        {action && (
          <a class="button primary" href={`/fixtures/${id}${query}`}>
            {action}
          </a>
        )}
      </li>
    );
  };
  const isDisputed = ({ agreement }: Fixture) => agreement === 'disputed';
  return (
    <Card title="Cards">
      <ul class="entries own-cards">
        {toAnswer.map((fixture) =>
          isDisputed(fixture)
            ? line(fixture, 'Disputed', 'See why')
            : line(fixture, 'Waits for you', 'Check the card'),
        )}
        {toEnter.map(({ fixture }) => line(fixture, 'No card yet', 'Enter the card', '?card'))}
        {withOthers.map((fixture) =>
          line(
            fixture,
            isDisputed(fixture) ? 'Disputed' : `Waits for the ${fixture.away ? 'other side' : 'secretary'}`,
          ),
        )}
      </ul>
    </Card>
  );
}
