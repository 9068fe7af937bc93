import { resultOfMatches, startsFor } from '@competitions/scoring/snooker';
import { forEachSide } from '@competitions/sides';
import { useCompetitors } from '../competitions/tables/competitors';
import type { SnookerFixture } from '../fixtures/fixture';
import { keyOf } from '../fixtures/line-ups';
import { sideIn } from '../fixtures/snooker-matches';
import { useSteady } from '../live/use-answer';
import { Select } from '../widgets/field';
import { Loaded } from '../widgets/loaded';
import { useDraft } from '../widgets/use-draft';
import { CardForm, type Entering, draftNameFor, headingFacts, headingFor } from './card-form';
import { MatchLine } from './match-line';
import { useRecordedMatches } from './recorded-matches';
import {
  type Detail,
  type TypedMatch,
  factsOf,
  firstMatches,
  isForfeit,
  onCard,
  scoreTyped,
  seatsOf,
  swapped,
} from './snooker-draft';

type Props = SnookerFixture & Entering;

export const SnookerCard = (at: Props) =>
  at.replaces ? <Replacement {...at} /> : <Card {...at} replaced={[]} />;

function Replacement(at: Props) {
  return (
    <Loaded asked={useSteady(useRecordedMatches(at.fixture))}>
      {(replaced) => <Card {...at} replaced={replaced} />}
    </Loaded>
  );
}

function Card({ replaced, ...now }: Props & { replaced: TypedMatch[] }) {
  const { competition, replaces } = now;
  const draft = useDraft(
    draftNameFor(now),
    () => ({ ...headingFor(now), matches: firstMatches(now, replaced) }),
    {
      now: { fixture: now.fixture, replaced },
      version: now.fixture.version,
      factsOf: (seen) => ({
        ...headingFacts(seen.fixture, replaces),
        ...factsOf(seen.fixture, seen.replaced),
      }),
    },
  );
  const { fixture } = draft.seen;
  const at = { ...now, fixture };
  const rules = { ...competition.rules, bestOf: fixture.bestOf ?? competition.rules.bestOf };
  const { matches } = draft.value;
  const players = useSteady(useCompetitors(competition.id, draft.value.playedOn)).answer?.items ?? [];
  const kept = (replaces ? [] : (fixture.matches ?? [])).map(
    ({ status, framesWon, totals, forfeitedBy }) => ({
      forfeitedBy,
      totals: totals && forEachSide((side) => totals[side] ?? 0),
      finished: status === 'finished',
      framesWon: forEachSide((side) => framesWon[side] ?? 0),
    }),
  );

  const lines = matches.slice(0, rules.matches - kept.length).map((match, index) => {
    const names = forEachSide((side) => seatsOf(match)[side].map(({ name }) => keyOf(name)));
    // A match that is only being mended keeps the starts that it was played on.
    const stated = (replaces ? fixture.matches : [])?.find((old) =>
      names.every((own, side) => own.join(' & ') === keyOf(sideIn(old, side))),
    )?.handicaps;
    const handicaps = forEachSide((side) =>
      names[side].map((key) => players.find(({ name }) => keyOf(name) === key)?.handicap ?? 0),
    );
    return {
      match,
      number: kept.length + index + 1,
      score: scoreTyped(rules, match),
      stated,
      starts: stated ?? startsFor(rules, handicaps),
    };
  });
  const played = lines.filter(({ score }) => score);
  const scores = [...kept, ...played.flatMap(({ score }) => score ?? [])];

  return (
    <CardForm
      {...at}
      draft={draft}
      result={resultOfMatches(
        rules,
        scores,
        scores.filter(({ finished }) => finished).length >= rules.matches,
      )}
      numbers={played.map(({ number }) => number)}
      record={(particulars, press) =>
        press.send('RecordSnookerCard', {
          ...particulars,
          matches: played.map(({ match, stated }) => ({
            ...onCard(match),
            handicaps: isForfeit(match.kind) ? undefined : stated,
          })),
        })
      }
      onSwap={() => draft.change({ matches: matches.map(swapped) })}
      fields={
        <Select
          label="The card has"
          value={matches.every(({ detail }) => detail === 'frames') ? 'frames' : 'points'}
          onInput={({ currentTarget: { value } }) =>
            draft.change({ matches: matches.map((match) => ({ ...match, detail: value as Detail })) })
          }
        >
          <option value="points">Frame scores</option>
          <option value="frames">Frames won</option>
        </Select>
      }
      hint="A match without a score is left for later."
    >
      <div class="card snooker-card">
        {lines.map((line, index) => (
          <MatchLine
            key={index}
            {...{ ...line, at, rules }}
            change={(changed) =>
              draft.change({ matches: matches.with(index, { ...line.match, ...changed }) })
            }
          />
        ))}
      </div>
    </CardForm>
  );
}
