import { useState } from 'preact/hooks';
import type { Press } from '../../api/commands';
import { get } from '../../api/queries';
import type { Schemas } from '../../api/types';
import { useAnswer } from '../../live/use-answer';
import { today } from '../../session/caller';
import { DialogButton } from '../../widgets/dialog';
import { Field } from '../../widgets/field';
import { type Entered, Form } from '../../widgets/form';
import { FormButton } from '../../widgets/form-button';
import { Loaded } from '../../widgets/loaded';
import { signed } from '../../widgets/wording';
import { type Competition, type Competitor, pageOf } from '../competition';
import { Folded } from './folded';

interface Props {
  competition: Competition;
  roster: Competitor[];
}

type Working = Schemas['HandicapExplanationView'];

/** Entering averages and carried pins in bowling, and handicaps in snooker. */
export function SetFigures(props: Props) {
  const { sport, rules } = props.competition;
  if (sport === 'bowling')
    return (
      <DialogButton label="Averages…" title="Entering averages">
        {(close) => <Averages {...props} onDone={close} />}
      </DialogButton>
    );
  return rules.handicapsFrom ? (
    <a class="button" href={pageOf({ id: rules.handicapsFrom }, { view: 'entrants' })}>
      Borrowed handicaps
    </a>
  ) : (
    <Handicaps {...props} />
  );
}

const sendAny = (press: Press, commands: Schemas['BatchCommand'][]) =>
  commands.length > 0 && press.sendTogether(commands);

function Handicaps({ competition: { id: competitionId }, roster }: Props) {
  const save = (entered: Entered, press: Press) =>
    sendAny(
      press,
      roster.flatMap(({ playerId: player }) => {
        const handicap = entered.number(player);
        return handicap === undefined
          ? []
          : { type: 'SetHandicap', competitionId, player, handicap, from: entered.text('from') };
      }),
    );
  return (
    <FormButton label="Handicaps…" title="New handicaps" action="Save them" onSubmit={save}>
      <div class="fields by-name">
        {roster.map(({ playerId, name, handicap }) => (
          <Field
            key={playerId}
            label={name}
            name={playerId}
            type="number"
            min={-250}
            max={250}
            hint={`Today ${signed(handicap ?? 0)}`}
          />
        ))}
      </div>
      <Field
        label="From"
        name="from"
        type="date"
        required
        defaultValue={today()}
        hint="They apply to matches played from that day. Recorded matches keep their starts. Leave one empty, and it stays."
      />
    </FormButton>
  );
}

function Averages({ competition: { id }, roster, onDone }: Props & { onDone: () => void }) {
  const players = roster.map(({ playerId }) => playerId);
  // Asked afresh at each opening, since the form starts from the first answer that it gets.
  const [openedAt] = useState(Date.now);
  const asked = useAnswer(
    ['averages', id, players, openedAt],
    () =>
      Promise.all(
        players.map((player) =>
          get('/v1/competitions/{id}/players/{player}/handicap', { path: { id, player }, query: {} }),
        ),
      ),
    [],
  );
  return <Loaded asked={asked}>{(bowlers) => <AveragesForm id={id} now={bowlers} onDone={onDone} />}</Loaded>;
}

/** Only what was changed is sent. */
function changesTo({ playerId, player: name, enteringAverage, carried }: Working, entered: Entered) {
  const [average = null, pins, games] = ['average', 'pins', 'games'].map((what) =>
    entered.number(`${what} ${playerId}`),
  );
  if ((pins === undefined) !== (games === undefined))
    throw new Error(`Give both the pins and the games of ${name}.`);
  if ((pins ?? 0) > 300 * (games ?? 0)) throw new Error(`${name} has more than 300 pins a game.`);
  return [
    ...(average === enteringAverage ? [] : [{ average }]),
    ...(pins === carried?.pins && games === carried?.games ? [] : [{ pins: pins ?? 0, games: games ?? 0 }]),
  ];
}

function AveragesForm({ id, now, onDone }: { id: string; now: Working[]; onDone: () => void }) {
  const [bowlers] = useState(now);
  const save = (entered: Entered, press: Press) =>
    sendAny(
      press,
      bowlers.flatMap((bowler) =>
        changesTo(bowler, entered).map((change) => ({
          type: 'SetAverage',
          competitionId: id,
          player: bowler.playerId,
          ...change,
        })),
      ),
    );
  return (
    <Form action="Save them" onSubmit={save} onDone={onDone}>
      <div class="fields by-name">
        {bowlers.map(({ playerId, player, enteringAverage }) => (
          <Field
            key={playerId}
            label={player}
            name={`average ${playerId}`}
            type="number"
            min={0}
            max={300}
            defaultValue={enteringAverage?.toString()}
          />
        ))}
      </div>
      <p class="hint">Leave one empty, and their first night sets it.</p>
      <Folded
        summary="Moving in mid-season: pins and games so far"
        startsOpen={bowlers.some(({ carried }) => carried)}
      >
        <p class="hint">
          From this league's earlier weeks. They count in the average, and in no high figure.
        </p>
        {bowlers.map(({ playerId, player, carried }) => (
          <div key={playerId} class="fields by-name">
            {(['pins', 'games'] as const).map((what) => (
              <Field
                key={what}
                label={`${player}: ${what}`}
                name={`${what} ${playerId}`}
                type="number"
                min={0}
                defaultValue={carried?.[what].toString()}
              />
            ))}
          </div>
        ))}
      </Folded>
    </Form>
  );
}
