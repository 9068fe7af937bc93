import type { TieBreak } from '@competitions/rules';
import type { Part, TableRules } from '@competitions/scoring/table-rules';
import { Field } from '../../widgets/field';
import { capitalised } from '../../widgets/wording';
import type { Terms } from '../competition';
import { type Changing, choiceRule, numberRule } from './rule-inputs';
import { tieBreaksOf } from './rules-in-words';

const MOST_PARTS = 12;
/** A round robin of eight. It is only where a new part starts until it is told otherwise. */
const USUAL_ROUNDS = 7;

const NAMES: Partial<Record<number, string[]>> = {
  2: ['First half', 'Second half'],
  3: ['First third', 'Second third', 'Last third'],
};

const usualName = (index: number, count: number) => NAMES[count]?.[index] ?? `Part ${index + 1}`;

/** Names that were typed stay. */
function cutInto(count: number, before: Part[]): Part[] {
  const parts: Part[] = [];
  for (let index = 0; index < count; index++) {
    const { name, firstRound = index === 0 ? 1 : (parts.at(-1)?.firstRound ?? 1) + USUAL_ROUNDS } =
      before[index] ?? {};
    parts.push({
      name: name && name !== usualName(index, before.length) ? name : usualName(index, count),
      firstRound,
    });
  }
  return parts;
}

function PartFields({ rules: { parts = [] }, change }: Changing<TableRules>) {
  const counts = Array.from({ length: MOST_PARTS - 1 }, (_, index): [string, string] => [
    String(index + 2),
    `${index + 2} parts`,
  ]);
  return (
    <>
      {choiceRule<string>(
        'The season has',
        String(parts.length),
        (count) => change({ parts: cutInto(Number(count), parts) }),
        {
          0: 'One table',
          ...Object.fromEntries(counts),
        },
      )}
      {parts.map((part, index) => {
        const set = (changed: Partial<Part>) => change({ parts: parts.with(index, { ...part, ...changed }) });
        return (
          <div key={index} class="fields">
            <Field
              label={`Name of part ${index + 1}`}
              required
              maxLength={100}
              value={part.name}
              onInput={(event) => set({ name: event.currentTarget.value })}
            />
            {index > 0 &&
              numberRule(
                `Part ${index + 1} from round`,
                part.firstRound,
                (firstRound) => set({ firstRound }),
                { min: 2 },
              )}
          </div>
        );
      })}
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

export const TableRuleFields = ({
  terms,
  change,
}: {
  terms: Terms;
  change: Changing<TableRules>['change'];
}) => (
  <>
    <TieBreakFields terms={terms} change={change} />
    <PartFields rules={terms.rules} change={change} />
  </>
);
