import { blindScoreOf, handicapOf } from '@competitions/scoring/averages';
import type { Night } from '@competitions/scoring/bowling';
import type { ScoredGame } from '@competitions/scoring/scored';
import { SIDE_NAMES, type Side, forEachSide, sum } from '@competitions/sides';
import { sideNamesOf } from '../competitions/rounds';
import { totalsOf } from '../fixtures/bowling-side';
import { type BowlingFixture, playsIn } from '../fixtures/fixture';
import { keyOf, rosterAt } from '../fixtures/line-ups';
import { Field } from '../widgets/field';
import { PlayerField } from '../widgets/player-field';
import { useDraft } from '../widgets/use-draft';
import { capitalised, figure } from '../widgets/wording';
import {
  PINS,
  PINS_OR_BLIND,
  type TypedLine,
  emptyLine,
  factsOf,
  firstLines,
  gapsIn,
  readCard,
  scoreCard,
} from './bowling-draft';
import {
  CardForm,
  Cell,
  type Entering,
  headingFacts,
  headingFor,
  pointsOf,
  useCompetitorsOn,
} from './card-form';
import { useMarks } from './differences';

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
      onSwap={() => draft.change({ sides: [sides[1], sides[0]] })}
      fields={
        <Field
          label="Lane"
          maxLength={20}
          value={lane}
          onInput={(event) => draft.change({ lane: event.currentTarget.value })}
        />
      }
      hint={`For someone absent, tick Blind, or type b for one game. A place without a score is asked about, and can be a vacancy.${isCaptains ? '' : ' Type an average only to override the one shown.'}`}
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

interface GridProps {
  at: BowlingFixture & Entering;
  side: Side;
  night: Night;
  /** Of the games in the card's columns. */
  numbers: number[];
  lines: TypedLine[];
  games: (ScoredGame | null)[];
  points: number;
  onChange: (lines: TypedLine[]) => void;
}

function SideGrid(props: GridProps) {
  const { at, side, night, numbers, lines, games, points, onChange } = props;
  const name = sideNamesOf(at.fixture)[side];
  const vacancies = games.map((game) =>
    sum(game?.[SIDE_NAMES[side]].map(({ kind, score }) => (kind === 'vacancy' ? (score ?? 0) : 0)) ?? []),
  );
  const foot = totalsOf(games, side, night.rules.handicap !== null, points);
  if (vacancies.some(Boolean))
    foot.unshift(['Vacancy', vacancies.map((pins) => pins || null), sum(vacancies)]);
  return (
    <section class="card card-side" aria-label={name}>
      <h2>{name}</h2>
      <div class="card-line headings" aria-hidden="true">
        <span class="wide-only">Bowler</span>
        <span>Avg</span>
        {numbers.map((number) => (
          <span key={number}>G{number}</span>
        ))}
        <span>Blind</span>
      </div>
      {lines.map((line, place) => (
        <Line
          key={place}
          {...props}
          line={line}
          place={place}
          change={(changed) => onChange(lines.with(place, { ...line, ...changed }))}
        />
      ))}
      <button type="button" class="link" onClick={() => onChange([...lines, emptyLine()])}>
        Add a substitute
      </button>
      <dl>
        {foot.map(([heading, byGame, inAll]) => (
          <div key={heading} class="card-line">
            <dt>{heading}</dt>
            {[...byGame, inAll].map((value, index) => (
              <dd key={index}>{figure(value)}</dd>
            ))}
          </div>
        ))}
      </dl>
    </section>
  );
}

function Line({
  at,
  side,
  night,
  numbers,
  line,
  place,
  change,
}: GridProps & { line: TypedLine; place: number; change: (changed: Partial<TypedLine>) => void }) {
  const { rules } = night;
  const label = `${capitalised(SIDE_NAMES[side])} bowler ${place + 1}`;
  const markOf = useMarks();
  const who = line.player.trim() || label;
  const { average } = night.averageOf(keyOf(line.player));
  const handicap = rules.handicap && handicapOf(rules, average);
  const blindScore = average === null ? rules.vacancyScore : blindScoreOf(rules, average);
  return (
    <div class="card-line">
      <div class={`card-bowler ${markOf(label)}`}>
        <PlayerField
          label={label}
          name="player"
          mayBeNew
          required={line.blind || line.scores.some(Boolean)}
          offers={rosterAt(at, side)}
          value={line.player}
          onChange={(player) => change({ player })}
        />
        {handicap !== null && <span class="hint">Hcp {handicap}</span>}
      </div>
      {at.isCaptains ? (
        <span class="hint">
          <span class="unseen">Average</span> {figure(average)}
        </span>
      ) : (
        <Cell
          aria-label={`${who}, average`}
          pattern={PINS}
          title="An average from 0 to 300"
          placeholder={String(average ?? '')}
          value={line.average}
          onInput={(event) => change({ average: event.currentTarget.value })}
        />
      )}
      {numbers.map((number, column) => (
        <Cell
          key={number}
          aria-label={`${who}, game ${number}`}
          class={`cell ${markOf(`${who}, game ${number}`)}`}
          data-column={column}
          pattern={PINS_OR_BLIND}
          title="Pins from 0 to 300, or b for a blind"
          placeholder={line.blind ? `b${blindScore}` : ''}
          value={line.scores[column] ?? ''}
          onInput={({ currentTarget: { value } }) =>
            change({
              scores: numbers.map((_, each) => (each === column ? value : (line.scores[each] ?? ''))),
            })
          }
        />
      ))}
      <input
        type="checkbox"
        aria-label={`${who}, blind`}
        checked={line.blind}
        onChange={(event) => change({ blind: event.currentTarget.checked })}
      />
    </div>
  );
}
