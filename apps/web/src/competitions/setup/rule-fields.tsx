import type { BowlingRules, SnookerRules, TieBreak } from '@competitions/rules';
import { usualLineUp } from '@competitions/scoring/bowling';
import { type ComponentProps, Fragment } from 'preact';
import { Field, Select } from '../../widgets/field';
import { capitalised } from '../../widgets/wording';
import type { Terms } from '../competition';
import { USUAL_HANDICAP } from './presets';
import { tieBreaksOf } from './rules-in-words';

interface Changing<Rules> {
  rules: Rules;
  change: (changed: Partial<Rules>) => void;
}

type Limits = Pick<ComponentProps<'input'>, 'min' | 'max' | 'step'>;

/** What cannot be a value of the rule stays in the field, where it holds the form back. */
const numberRule = (label: string, value: number, set: (value: number) => void, limits: Limits = {}) => (
  <Field
    key={label}
    label={label}
    type="number"
    required
    min={0}
    {...limits}
    defaultValue={String(value)}
    onInput={({ currentTarget: field }) => field.validity.valid && set(field.valueAsNumber)}
  />
);

const choiceRule = <Value extends string>(
  label: string,
  value: Value,
  set: (value: Value) => void,
  choices: Record<Value, string>,
) => (
  <Select
    key={label}
    label={label}
    value={value}
    onInput={(event) => set(event.currentTarget.value as Value)}
  >
    {Object.entries<string>(choices).map(([choice, words]) => (
      <option key={choice} value={choice}>
        {words}
      </option>
    ))}
  </Select>
);

function PointsFields<Name extends string>(
  props: Changing<Partial<Record<Name, number>>> & { labels: Record<Name, string> },
) {
  const { rules: points, change, labels } = props;
  return (
    <fieldset>
      <legend>Points for</legend>
      <div class="fields narrow">
        {(Object.keys(labels) as Name[]).map((name) =>
          numberRule(labels[name], points[name] ?? 0, (worth) => change({ ...points, [name]: worth }), {
            step: 0.5,
            min: name === 'loss' ? -1000 : 0,
          }),
        )}
      </div>
    </fieldset>
  );
}

function SnookerFields({ rules, change, isLeague }: Changing<SnookerRules> & { isLeague: boolean }) {
  return (
    <>
      <div class="fields">
        {numberRule('Matches a fixture', rules.matches, (matches) => change({ matches }), {
          min: 1,
          max: 50,
        })}
        {numberRule('Frames a match', rules.bestOf, (bestOf) => change({ bestOf }), { min: 1 })}
        {choiceRule(
          'A match ends',
          rules.playAll ? 'all' : 'won',
          (end) => change({ playAll: end === 'all' }),
          {
            won: 'When won',
            all: 'All played',
          },
        )}
        {numberRule('Reds', rules.reds, (reds) => change({ reds }), { min: 1, max: 15 })}
        {choiceRule('The score counts', rules.scoreBy, (scoreBy) => change({ scoreBy }), {
          frames: 'Frames',
          matches: 'Matches',
          points: 'Points',
        })}
        {choiceRule('Handicaps', rules.handicaps, (handicaps) => change({ handicaps }), {
          none: 'None',
          own: 'Each their own',
          difference: 'The difference',
        })}
      </div>
      {isLeague && (
        <PointsFields
          rules={rules.points}
          change={(points) => change({ points: { ...rules.points, ...points } })}
          labels={{
            win: 'A win',
            draw: 'A draw',
            loss: 'A loss',
            frame: 'Each frame',
            match: 'Each match',
            aggregate: 'The aggregate',
          }}
        />
      )}
    </>
  );
}

function BowlingFields({ rules, change }: Changing<BowlingRules>) {
  const { handicap } = rules;
  const pins = { max: 300 };
  const fewest = rules.minimumLineUp ?? usualLineUp(rules);
  /** The usual minimum follows the size of a side. */
  const resize = (teamSize: number) =>
    change({
      teamSize,
      minimumLineUp:
        fewest === usualLineUp(rules) ? usualLineUp({ ...rules, teamSize }) : Math.min(fewest, teamSize),
    });
  return (
    <>
      <div class="fields">
        {numberRule('Bowlers a side', rules.teamSize, resize, { min: 1 })}
        <Fragment key={rules.teamSize}>
          {numberRule('Fewest who must bowl', fewest, (minimumLineUp) => change({ minimumLineUp }), {
            max: rules.teamSize,
          })}
        </Fragment>
        {numberRule('Games a fixture', rules.games, (games) => change({ games }), { min: 1, max: 12 })}
        {numberRule('A blind loses', rules.blindPenalty, (blindPenalty) => change({ blindPenalty }), pins)}
        {numberRule(
          'An empty place scores',
          rules.vacancyScore,
          (vacancyScore) => change({ vacancyScore }),
          pins,
        )}
        {choiceRule(
          'Handicaps',
          handicap ? 'some' : 'none',
          (kind) => change({ handicap: kind === 'some' ? USUAL_HANDICAP : null }),
          {
            none: 'None: scratch',
            some: 'By average',
          },
        )}
        {handicap && (
          <>
            {numberRule(
              'Basis',
              handicap.basis,
              (basis) => change({ handicap: { ...handicap, basis } }),
              pins,
            )}
            {numberRule(
              'Percent',
              handicap.percent,
              (percent) => change({ handicap: { ...handicap, percent } }),
              { max: 200, step: 0.01 },
            )}
            <Field
              label="Largest handicap"
              type="number"
              min={0}
              max={300}
              placeholder="No limit"
              defaultValue={handicap.most?.toString()}
              onInput={({ currentTarget: { value } }) =>
                change({ handicap: { ...handicap, most: value ? Number(value) : undefined } })
              }
            />
            {numberRule('Games on an entering average', rules.enteringGames, (enteringGames) =>
              change({ enteringGames }),
            )}
          </>
        )}
      </div>
      <PointsFields
        rules={rules.points}
        change={(points) => change({ points: { ...rules.points, ...points } })}
        labels={{
          game: 'Each game',
          series: 'The series',
          bowlerGame: "A bowler's game",
          bowlerSeries: "A bowler's series",
        }}
      />
    </>
  );
}

/** There is always one menu more, while any tie-break is left. */
function TieBreakFields({
  terms,
  change,
}: {
  terms: Terms;
  change: (changed: { tieBreaks: TieBreak[] }) => void;
}) {
  const { tieBreaks } = terms.rules;
  const names = Object.entries(tieBreaksOf(terms));
  const places = [...tieBreaks, '' as const].slice(0, names.length);
  return (
    <div class="fields wide">
      {places.map((tieBreak, place) =>
        choiceRule<string>(
          `Tie-break ${place + 1}`,
          tieBreak,
          (chosen) =>
            change({
              tieBreaks: [...new Set(places.with(place, chosen as TieBreak))].filter((each) => each !== ''),
            }),
          { '': 'None', ...Object.fromEntries(names.map(([name, words]) => [name, capitalised(words)])) },
        ),
      )}
    </div>
  );
}

export function RuleFields({ terms, onChange }: { terms: Terms; onChange: (terms: Terms) => void }) {
  const change = (changed: object) => onChange({ ...terms, rules: { ...terms.rules, ...changed } } as Terms);
  const isLeague = terms.format === 'league';
  return (
    <div class="stack rule-fields">
      {terms.sport === 'snooker' ? (
        <SnookerFields rules={terms.rules} change={change} isLeague={isLeague} />
      ) : (
        <BowlingFields rules={terms.rules} change={change} />
      )}
      {isLeague && <TieBreakFields terms={terms} change={change} />}
    </div>
  );
}
