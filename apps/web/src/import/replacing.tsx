import { get } from '../api/queries';
import type { Schemas } from '../api/types';
import { getFixtures } from '../competitions/competition';
import { dayOf, titleOf } from '../competitions/rounds';
import { useAnswer } from '../live/use-answer';
import { isAdmin } from '../session/caller';
import { Form } from '../widgets/form';
import { ReasonField } from '../widgets/reason-field';
import { capitalised } from '../widgets/wording';
import type { Attempt, Code } from './attempt';
import { Comparison } from './comparison';
import { type Dropped, previewReplacing, record, retry } from './tray';
import { playIn } from './wording';

const OVERRULINGS: Code[] = ['game-corrected', 'game-voided', 'match-corrected', 'match-voided'];

/** Each takes a request. */
const MOST_NAMED = 50;

/** The way on from a clash, or from a warning that the record was left as it is. It leads to a dry run. */
export function OfferToReplace({ dropped }: { dropped: Dropped }) {
  const { attempt, reply } = dropped;
  const warnsOf = (code: string) => reply?.imported?.warnings.some((warning) => warning.code === code);
  const standing = OVERRULINGS.filter((code) => warnsOf(code) && !attempt.options.accept?.includes(code));
  const differs = !attempt.options.replace && (!reply?.imported || warnsOf('fouls-differ'));
  if (standing.length === 0 && !differs) return null;
  if (!isAdmin()) return <p class="hint">An admin can replace what is recorded with this file.</p>;
  return (
    <div class="row">
      <button class="button" onClick={() => previewReplacing(dropped, standing)}>
        {standing.length > 0 && attempt.options.replace ? 'Take that back too…' : 'Replace…'}
      </button>
      <span class="hint">
        {standing.length > 0 && 'This takes back what was corrected or voided. '}You see every change first.
      </span>
    </div>
  );
}

export function Changes({ changes, attempt }: { changes: Schemas['ChangeView'][]; attempt: Attempt }) {
  const { kind, options } = attempt;
  const ids = [...new Set(changes.map(({ id }) => id))];
  const { answer: links } = useAnswer(
    ['changed play', ids],
    () =>
      options.competitionId
        ? linksToFixtures(options.competitionId, ids)
        : Promise.all(ids.slice(0, MOST_NAMED).map(kind === 'results' ? linkToMatch : linkToGame)),
    ['result'],
  );
  return (
    <Comparison
      label="Changes"
      headings={['Now', 'Will be']}
      rows={changes.map((change) => ({ ...change, play: links?.[ids.indexOf(change.id)] }))}
    />
  );
}

async function linkToGame(id: string) {
  const { playedOn, number, lane } = await get('/v1/bowling/games/{id}', { path: { id } });
  return <a href={`/games/${id}`}>{capitalised(playIn({ playedOn, number, lane }))}</a>;
}

async function linkToMatch(id: string) {
  const { playedOn, players } = await get('/v1/snooker/matches/{id}', { path: { id } });
  return (
    <a href={`/matches/${id}`}>
      {playIn({ matchId: id, playedOn, players: players.map(({ name }) => name) })}
    </a>
  );
}

/** A league sheet changes fixtures and their play, and also rosters, which have no page. */
async function linksToFixtures(competitionId: string, ids: string[]) {
  const fixtures = await getFixtures(competitionId);
  return ids.map((id) => {
    const fixture = fixtures.find(
      (each) =>
        each.id === id ||
        [...(each.matches ?? []), ...(each.games ?? [])].some(
          (play) => ('playId' in play ? play.playId : play.gameId) === id,
        ),
    );
    return (
      fixture && (
        <a key={id} href={`/fixtures/${fixture.id}`}>
          {titleOf(fixture)}, {dayOf(fixture)}
        </a>
      )
    );
  });
}

export const ReplaceForm = ({ dropped }: { dropped: Dropped }) => (
  <>
    <Form
      action="Replace what is recorded"
      danger
      onSubmit={(entered) => record(dropped, entered.text('reason'))}
    >
      <ReasonField />
    </Form>
    <p>
      <button class="link" onClick={() => retry(dropped, {})}>
        Leave the record as it is
      </button>
    </p>
  </>
);
