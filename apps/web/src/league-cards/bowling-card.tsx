import { SIDE_NAMES, forEachSide } from '@competitions/sides';
import { type BowlingFixture, playsIn } from '../fixtures/fixture';
import { Field } from '../widgets/field';
import { useDraft } from '../widgets/use-draft';
import { factsOf, faultIn, firstLines, gapsIn, readCard } from './bowling-draft';
import { SideGrid } from './bowling-grid';
import { scoreCard } from './bowling-tally';
import { CardForm, type Entering, headingFacts, headingFor, pointsOf, useCompetitorsOn } from './card-form';

const DAY_MS = 86_400_000;

const eveOf = (date: string) => new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

export function BowlingCard(now: BowlingFixture & Entering) {
  const { competition, replaces, isCaptains, from } = now;
  const draft = useDraft(
    now.draftName,
    () => ({ ...headingFor(now), lane: from?.card.lane ?? '', sides: firstLines(now, replaces, from?.card) }),
    {
      now: now.fixture,
      version: now.fixture.version,
      factsOf: (seen) => ({ ...headingFacts(seen, replaces), ...factsOf(seen, replaces) }),
    },
  );
  const fixture = draft.seen;
  const at = { ...now, fixture };
  const { playedOn, lane, sides } = draft.value;
  const before = replaces ? 0 : playsIn(fixture);
  const numbers = Array.from(
    { length: competition.rules.games - before },
    (_, column) => before + column + 1,
  );
  const eve = eveOf(before > 0 && fixture.date && fixture.date < playedOn ? fixture.date : playedOn);
  const bowlers = useCompetitorsOn(competition.id, eve);
  const card = readCard(sides, numbers.length, competition.rules);
  const { night, games, result } = scoreCard(at, replaces, card, { bowlers, eve });
  const [home, away] = forEachSide((side) =>
    card.sides[side].map((line) => (isCaptains ? { ...line, average: undefined } : line)),
  );
  const sent = card.bowled.map((column) => before + column + 1);
  const unfinished = (replaces ? (fixture.games ?? []) : []).flatMap(({ status }, index) =>
    status === 'in-progress'
      ? {
          code: 'scored-live',
          message: `Game ${index + 1} is still being bowled, and this card takes its place.`,
          goAhead: 'Go ahead',
        }
      : [],
  );
  return (
    <CardForm
      {...at}
      draft={draft}
      result={result}
      numbers={sent}
      play={{ lane: lane.trim() || undefined, home, away }}
      doubts={[...gapsIn(at, sides, card.sides, sent), ...unfinished]}
      fault={faultIn(at, card.sides)}
      onSwap={() => draft.change({ sides: [sides[1], sides[0]] })}
      fields={
        <Field
          label="Lane"
          maxLength={20}
          value={lane}
          onInput={(event) => draft.change({ lane: event.currentTarget.value })}
        />
      }
      hint={`For someone absent, tick Blind, or type b for one game. For an empty place, type Vacant as the name.${isCaptains ? '' : ' Type an average only to override the one shown.'}`}
    >
      <div class="card-sides" style={{ '--games': numbers.length }}>
        {forEachSide(
          (side) =>
            fixture[SIDE_NAMES[side]] && (
              <SideGrid
                key={side}
                {...{ at, side, night, numbers }}
                lines={sides[side]}
                games={numbers.map((_, column) => games[card.bowled.indexOf(column)] ?? null)}
                points={pointsOf(result)[side]}
                onChange={(lines) =>
                  draft.change({ sides: forEachSide((each) => (each === side ? lines : sides[each])) })
                }
              />
            ),
        )}
      </div>
    </CardForm>
  );
}
