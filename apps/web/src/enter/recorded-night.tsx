import type { Press } from '../api/commands';
import { get, pagesOf } from '../api/queries';
import { nameOfGame } from '../bowling/name-of-game';
import { useAnswer } from '../live/use-answer';
import { isAdmin } from '../session/caller';
import { Field, Tick } from '../widgets/field';
import type { Entered } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { ReasonField } from '../widgets/reason-field';
import { capitalised, counted, day } from '../widgets/wording';

export const pageOfNight = (date: string) => `/games?from=${date}&to=${date}`;

export async function gamesOn(date: string) {
  const query = { from: date, to: date, limit: 100 };
  const { items } = await pagesOf((cursor) => get('/v1/bowling/games', { query: { ...query, cursor } }));
  return items.filter(({ status }) => status !== 'void').reverse();
}

/** What the date already has, apart from fixtures. */
export function RecordedNight({ date }: { date: string }) {
  const { answer = [] } = useAnswer(['games on', date], () => gamesOn(date), ['result']);
  const games = answer.filter(({ fixtureId }) => !fixtureId);
  function move(entered: Entered, press: Press) {
    const chosen = games.filter(({ id }) => entered.all('game').includes(id));
    if (chosen.length === 0) throw new Error('Tick the games to move.');
    const [playedOn, reason] = [entered.text('date'), entered.text('reason')];
    return press.sendTogether(
      chosen.map(({ id, version }) => ({
        type: 'AmendGame',
        gameId: id,
        expectedVersion: version,
        playedOn,
        reason,
      })),
    );
  }
  if (games.length === 0) return null;
  return (
    <div class="card card-head paper">
      <p>
        {day(date)} has <a href={pageOfNight(date)}>{counted(games.length, 'game')}</a>.{' '}
        {isAdmin() && 'To add a bowler who was left out, type their line above, with its lane.'}
      </p>
      {isAdmin() && (
        <FormButton
          label="Move the night…"
          title={`Move the games of ${day(date)}`}
          action="Move them"
          onSubmit={move}
        >
          <Field label="New date" name="date" type="date" required />
          <fieldset>
            <legend>Games to move</legend>
            {games.map((game) => (
              <Tick
                key={game.id}
                label={`${capitalised(nameOfGame(game))}: ${game.players.map(({ name }) => name).join(', ')}`}
                name="game"
                value={game.id}
                defaultChecked
              />
            ))}
          </fieldset>
          <ReasonField />
        </FormButton>
      )}
    </div>
  );
}
