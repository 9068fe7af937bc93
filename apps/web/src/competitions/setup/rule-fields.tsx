import type { BowlingRules, SnookerRules } from '@competitions/rules';
import { usualLineUp } from '@competitions/scoring/bowling';
import type { TableRules } from '@competitions/scoring/table-rules';
import { type ComponentChildren, Fragment } from 'preact';
import type { FormProps } from '../../widgets/form';
import type { Terms } from '../competition';
import { Folded } from './folded';
import { useCompetitions } from './other-competitions';
import { USUAL_HANDICAP } from './presets';
import { type Changing, PointsFields, choiceRule, limitRule, numberRule } from './rule-inputs';
import { TableRuleFields } from './table-rule-fields';

/** Scorebook names the rule as a program would. These two are all that the fields cannot check by themselves. */
const RULE_NAMES = { 'rules.parts': 'The list of parts', 'rules.handicapsFrom': 'Whose handicaps it uses' };

export const RULE_REFUSALS: FormProps['refusals'] = {
  'invalid-request': ({ detail, plain = detail }) =>
    Object.entries(RULE_NAMES).flatMap(([rule, name]) =>
      plain.startsWith(rule) ? plain.replace(rule, name) : [],
    )[0],
};

const RARER = 'Rarer rules';
const PINS = { max: 300 };

/** `children` are the rules of the table, which only a league has. */
type Props<Rules> = Changing<Rules> & { children: ComponentChildren };

function Lender({ rules, change, id }: Changing<SnookerRules> & { id?: string }) {
  const lenders = useCompetitions('snooker').filter((other) => other.id !== id && !other.rules.handicapsFrom);
  return choiceRule<string>(
    'Handicaps are those of',
    rules.handicapsFrom ?? '',
    (lender) => change({ handicapsFrom: lender || null }),
    {
      '': 'This competition',
      ...Object.fromEntries(lenders.map((lender) => [lender.id, lender.name])),
    },
  );
}

const Confirmation = ({ rules, change }: Changing<TableRules>) => (
  <div class="fields wide">
    {choiceRule(
      "A captain's card counts",
      rules.confirmation ?? 'other-side',
      (confirmation) => change({ confirmation }),
      {
        'other-side': 'Once it is confirmed',
        none: 'As soon as it is sent',
      },
    )}
  </div>
);

function SnookerFields({ rules, change, children, id }: Props<SnookerRules> & { id?: string }) {
  const points = {
    rules: rules.points,
    change: (changed: Partial<SnookerRules['points']>) => change({ points: { ...rules.points, ...changed } }),
  };
  return (
    <>
      <div class="fields">
        {numberRule('Matches a fixture', rules.matches, (matches) => change({ matches }), {
          min: 1,
          max: 50,
        })}
        {numberRule('Frames a match', rules.bestOf, (bestOf) => change({ bestOf }), { min: 1 })}
        {choiceRule('Handicaps', rules.handicaps, (handicaps) => change({ handicaps }), {
          none: 'None',
          own: 'Each their own',
          difference: 'The difference',
        })}
      </div>
      {children && (
        <PointsFields
          {...points}
          labels={{ win: 'A win', draw: 'A draw', frame: 'Each frame', aggregate: 'The aggregate' }}
        />
      )}
      <Folded summary={RARER}>
        <div class="fields">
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
            points: 'The aggregate',
          })}
        </div>
        {rules.handicaps !== 'none' && (
          <div class="fields">
            {limitRule(
              'Largest start',
              rules.maximumStart,
              (most) => change({ maximumStart: most ?? null }),
              500,
            )}
            <Lender rules={rules} change={change} id={id} />
          </div>
        )}
        {children && (
          <PointsFields
            {...points}
            legend="Points also for"
            labels={{ match: 'Each match', loss: 'A loss' }}
          />
        )}
        <Confirmation rules={rules} change={change} />
        {children}
      </Folded>
    </>
  );
}

function BowlingFields({ rules, change, children }: Props<BowlingRules>) {
  const { handicap } = rules;
  const fewest = rules.minimumLineUp ?? usualLineUp(rules);
  /** The usual minimum follows the size of a side. */
  const resize = (teamSize: number) =>
    change({
      teamSize,
      minimumLineUp:
        fewest === usualLineUp(rules) ? usualLineUp({ ...rules, teamSize }) : Math.min(fewest, teamSize),
    });
  const adjust = (changed: Partial<BowlingRules['handicap']>) =>
    change({ handicap: handicap && { ...handicap, ...changed } });
  return (
    <>
      <div class="fields">
        {numberRule('Bowlers a side', rules.teamSize, resize, { min: 1, max: 50 })}
        {numberRule('Games a fixture', rules.games, (games) => change({ games }), { min: 1, max: 12 })}
        {choiceRule(
          'Handicaps',
          handicap ? 'some' : 'none',
          (kind) => change({ handicap: kind === 'some' ? USUAL_HANDICAP : null }),
          {
            none: 'None: scratch',
            some: 'By average',
          },
        )}
        {handicap && numberRule('Basis', handicap.basis, (basis) => adjust({ basis }), PINS)}
        {handicap &&
          numberRule('Percent', handicap.percent, (percent) => adjust({ percent }), { max: 200, step: 0.01 })}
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
      <Folded summary={RARER}>
        <div class="fields">
          <Fragment key={rules.teamSize}>
            {numberRule('Fewest who must bowl', fewest, (minimumLineUp) => change({ minimumLineUp }), {
              max: rules.teamSize,
            })}
          </Fragment>
          {numberRule('A blind loses', rules.blindPenalty, (blindPenalty) => change({ blindPenalty }), PINS)}
          {numberRule(
            'An empty place scores',
            rules.vacancyScore,
            (vacancyScore) => change({ vacancyScore }),
            PINS,
          )}
          {handicap && (
            <>
              {limitRule('Largest handicap', handicap.most, (most) => adjust({ most }), PINS.max)}
              {choiceRule(
                'A handicap is rounded',
                handicap.rounding ?? 'down',
                (rounding) => adjust({ rounding }),
                {
                  down: 'Down',
                  nearest: 'To the nearest',
                },
              )}
              {numberRule('Games on an entering average', rules.enteringGames, (enteringGames) =>
                change({ enteringGames }),
              )}
            </>
          )}
        </div>
        <Confirmation rules={rules} change={change} />
        {children}
      </Folded>
    </>
  );
}

/** `id` is that of the competition whose rules they are, once there is one. */
export function RuleFields({
  terms,
  id,
  onChange,
}: {
  terms: Terms;
  id?: string;
  onChange: (terms: Terms) => void;
}) {
  const change = (changed: object) => onChange({ ...terms, rules: { ...terms.rules, ...changed } } as Terms);
  const ofTable = terms.format === 'league' && <TableRuleFields terms={terms} change={change} />;
  return (
    <div class="stack rule-fields">
      {terms.sport === 'snooker' ? (
        <SnookerFields rules={terms.rules} change={change} id={id}>
          {ofTable}
        </SnookerFields>
      ) : (
        <BowlingFields rules={terms.rules} change={change}>
          {ofTable}
        </BowlingFields>
      )}
    </div>
  );
}
