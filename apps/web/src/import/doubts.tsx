import type { Schemas } from '../api/types';
import type { Code } from './attempt';
import { ChooseAgain } from './choose-again';
import { EncodingSelect, GameIdentityForm } from './mend-form';
import { Remarks } from './remarks';
import { type Dropped, accept, retry } from './tray';

/** What someone who accepts a doubt is saying. */
const GO_AHEAD: Partial<Record<string, string>> = {
  'break-owner-unsure': 'The breaks are read right',
  'columns-disagree': 'Read it as it is',
  'dates-mixed': 'The dates are read right',
  'encoding-assumed': 'The names are right',
  'players-dropped': 'Take those bowlers out',
  'same-as-another': 'It is other play: record it too',
  'similar-team': 'It is another team',
  'ten-as-frame': 'The rolls are read right',
  'unlikely-score': 'The scores are right',
};

/** A game file has these when its name gives the wrong date, number or lane. */
const MAY_BE_MISNAMED: Code[] = ['columns-disagree', 'players-dropped'];

/** Accepting a code accepts all its doubts, so they share a button. */
export function FileDoubts({ dropped, doubts }: { dropped: Dropped; doubts: Schemas['WarningView'][] }) {
  const { kind, options } = dropped.attempt;
  const codes = [...new Set(doubts.map(({ code }) => code as Code))];
  return (
    <>
      <p role="status">
        <strong>Nothing is recorded on a guess.</strong> Settle each doubt, or mend the file and choose it
        again.
      </p>
      {codes.map((code) => (
        <div key={code} class="notice choice">
          <Remarks remarks={doubts.filter((doubt) => doubt.code === code)} />
          {code === 'encoding-assumed' && (
            <EncodingSelect
              initial={options.encoding}
              onChange={(encoding) => retry(dropped, { encoding })}
            />
          )}
          <div class="row">
            <button class="button" onClick={() => accept(dropped, code)}>
              {GO_AHEAD[code] ?? 'Take it as it is'}
            </button>
          </div>
        </div>
      ))}
      {kind === 'game' && codes.some((code) => MAY_BE_MISNAMED.includes(code)) && (
        <GameIdentityForm dropped={dropped} />
      )}
      <ChooseAgain dropped={dropped} />
    </>
  );
}
