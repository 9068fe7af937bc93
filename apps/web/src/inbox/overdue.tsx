import { untoldByScore } from '@competitions/scoring/snooker';
import { SIDE_NAMES } from '@competitions/sides';
import { send } from '../api/commands';
import { type Fixture, getCompetition } from '../competitions/competition';
import { dashed, headlineOf, shownFor } from '../competitions/fixture-list';
import { isLive } from '../competitions/rounds';
import { playsIn } from '../fixtures/fixture';
import { useAnswer } from '../live/use-answer';
import { Form } from '../widgets/form';
import { counted } from '../widgets/wording';

interface Props {
  fixture: Fixture;
  onSettled: (done: string) => void;
}

const REFUSALS = { 'version-conflict': () => 'This fixture has just changed, so nothing was recorded.' };

const aboutIt = ({ id, version }: Fixture) => ({ fixtureId: id, expectedVersion: version });

const Answer = (form: { action: string; onSubmit: () => unknown; onDone: () => void }) => (
  <Form quiet refusals={REFUSALS} {...form} />
);

/** Each press can be taken back on the fixture's page. */
export function Overdue({ fixture, onSettled }: Props) {
  const isBegun = fixture.status === 'in-progress';
  const reason = isBegun ? 'The fixture was not finished' : 'No result was sent in';
  return (
    <>
      {isBegun && <SoFar fixture={fixture} />}
      <div class="answers unprinted">
        <a class="button primary" href={`/fixtures/${fixture.id}${isLive(fixture) ? '' : '?card'}`}>
          {isLive(fixture) ? 'Finish the play' : isBegun ? 'Finish the card' : 'Enter the card'}
        </a>
        {isBegun ? (
          !isLive(fixture) && <LetStand {...{ fixture, onSettled }} />
        ) : (
          <Answer
            action="Postpone"
            onSubmit={() => send('MoveFixture', { ...aboutIt(fixture), date: null })}
            onDone={() => onSettled('postponed')}
          />
        )}
        {SIDE_NAMES.map((outcome) => {
          const name = fixture[outcome]?.name;
          return (
            name && (
              <Answer
                key={outcome}
                action={`Award to ${name}`}
                onSubmit={() => send('AwardFixture', { ...aboutIt(fixture), outcome, reason })}
                onDone={() => onSettled(`awarded to ${name}`)}
              />
            )
          );
        })}
      </div>
    </>
  );
}

function SoFar({ fixture }: Pick<Props, 'fixture'>) {
  const plays = playsIn(fixture);
  return (
    <p>
      <b>{shownFor(fixture, headlineOf(fixture))}</b> from{' '}
      {fixture.games ? counted(plays, 'game') : counted(plays, 'match', 'matches')}
      {isLive(fixture) && ', with play still open'}. An award overrides that.
    </p>
  );
}

/** The short card's score becomes the result, unless its points would be a guess or a cup would have no winner. */
function LetStand({ fixture, onSettled }: Props) {
  const { competitionId: id, score, from, date, playVersion, matches = [] } = fixture;
  const { answer: competition } = useAnswer(['rules', id], () => getCompetition(id), [id]);
  if (competition?.sport !== 'snooker' || untoldByScore(competition.rules)) return null;
  // In an aggregate, forfeits come before the totals, and a team score has none.
  if (competition.rules.scoreBy === 'points' && matches.some(({ forfeitedBy }) => forfeitedBy)) return null;
  if (from && score[0] === score[1]) return null;
  return (
    <Answer
      action={`Let ${dashed(score)} stand`}
      onSubmit={() =>
        send('RecordTeamScore', {
          ...aboutIt(fixture),
          expectedPlayVersion: playVersion,
          score,
          playedOn: date ?? undefined,
        })
      }
      onDone={() => onSettled(`${dashed(score)} is the result`)}
    />
  );
}
