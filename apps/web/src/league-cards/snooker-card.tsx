import { resultOfMatches, startsFor } from '@competitions/scoring/snooker';
import { forEachSide } from '@competitions/sides';
import type { Schemas } from '../api/types';
import type { SnookerFixture } from '../fixtures/fixture';
import { keyOf } from '../fixtures/line-ups';
import { sideIn } from '../fixtures/snooker-matches';
import { useSteady } from '../live/use-answer';
import { Select } from '../widgets/field';
import { Loaded } from '../widgets/loaded';
import { useDraft } from '../widgets/use-draft';
import { CardForm, type Entering, headingFacts, headingFor, useCompetitorsOn } from './card-form';
import { MatchLine } from './match-line';
import { type RecordedMatch, useRecordedMatches, writtenOut } from './recorded-matches';
import {
  type Detail,
  factsOf,
  firstMatches,
  isForfeit,
  isTyped,
  isUntouched,
  onCard,
  scoreTyped,
  seatsOf,
  swapped,
  typedFrom,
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

const scoreOf = ({ status, framesWon, totals, forfeitedBy }: Schemas['FixtureMatchView']) => ({
  forfeitedBy,
  totals: totals && forEachSide((side) => totals[side] ?? 0),
  finished: status === 'finished',
  framesWon: forEachSide((side) => framesWon[side] ?? 0),
});

function Card({ replaced, ...now }: Props & { replaced: RecordedMatch[] }) {
  const { competition, replaces, isCaptains, from } = now;
  const given = from && writtenOut(from.card, replaced).matches?.map(typedFrom);
  const draft = useDraft(
    now.draftName,
    () => ({ ...headingFor(now), matches: firstMatches(now, given ?? replaced) }),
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
  const players = useCompetitorsOn(competition.id, draft.value.playedOn);
  const kept = (replaces ? [] : (fixture.matches ?? [])).map(scoreOf);
  const isRedated = draft.value.playedOn !== fixture.date;

  const lines = matches.slice(0, rules.matches - kept.length).map((match, index) => {
    const names = forEachSide((side) => seatsOf(match)[side].map(({ name }) => keyOf(name)));
    // A match that is only being mended keeps the starts that it was played on.
    const stated = (replaces ? fixture.matches : [])?.find((old) =>
      names.every((own, side) => own.join(' & ') === keyOf(sideIn(old, side))),
    )?.handicaps;
    const handicaps = forEachSide((side) =>
      names[side].map((key) => players.find(({ name }) => keyOf(name) === key)?.handicap ?? 0),
    );
    // The boxes cannot hold all that a match may, such as a concession, so one that is untouched is not written again.
    const recorded = draft.seen.replaced[index];
    const stays =
      recorded?.matchId && isUntouched(match, recorded) && (recorded.isLive === true || !isRedated);
    const asGiven = isUntouched(match, given?.[index]) ? from?.card.matches?.[index] : undefined;
    const sent = asGiven ?? (stays ? { matchId: recorded.matchId } : onCard(match));
    const staying = fixture.matches?.find(({ matchId }) => matchId && matchId === sent.matchId);
    const statesStarts = !isCaptains && !staying && !isForfeit(match.kind);
    return {
      match,
      number: kept.length + index + 1,
      score: staying ? scoreOf(staying) : scoreTyped(rules, match),
      sent: { ...sent, handicaps: statesStarts ? stated : undefined },
      starts: stated ?? startsFor(rules, handicaps),
      isLive: recorded?.isLive,
      staying,
    };
  });
  const played = lines.filter(({ score }) => score);
  const doubts = lines.flatMap(({ number, isLive, staying }) => {
    if (!isLive || (staying && !isRedated)) return [];
    const message = staying
      ? `Match ${number} was scored live, and keeps its date. That is amended on its own page.`
      : `Match ${number} was scored live. Changing it here takes its replay away, and gives each frame to the higher score. A frame can be corrected on its own page instead.`;
    return { code: 'scored-live', message, goAhead: 'Go ahead' };
  });
  const level = played.find(
    ({ match: { kind, detail, frames }, staying }) =>
      !staying &&
      !isForfeit(kind) &&
      detail === 'points' &&
      frames.some((frame) => isTyped(frame) && frame[0] === frame[1]),
  );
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
      play={{ matches: played.map(({ sent }) => sent) }}
      doubts={doubts}
      fault={
        isCaptains && level
          ? `Match ${level.number}: a frame cannot end level. Give the score after the re-spotted black.`
          : undefined
      }
      inFull={(card) => writtenOut(card, draft.seen.replaced)}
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
      hint={isCaptains ? 'Scores include any starts.' : 'A match without a score is left for later.'}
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
