import { blindScoreOf, handicapOf } from '@competitions/scoring/averages';
import type { Night } from '@competitions/scoring/bowling';
import type { ScoredGame } from '@competitions/scoring/scored';
import { SIDE_NAMES, type Side, sum } from '@competitions/sides';
import { sideNamesOf } from '../competitions/rounds';
import { totalsOf } from '../fixtures/bowling-side';
import type { BowlingFixture } from '../fixtures/fixture';
import { keyOf, rosterAt } from '../fixtures/line-ups';
import { PlayerField } from '../widgets/player-field';
import { capitalised, figure } from '../widgets/wording';
import { PINS, PINS_OR_BLIND, type TypedLine, VACANCY, emptyLine, isVacant } from './bowling-draft';
import { Cell, type Entering } from './card-form';
import { useMarks } from './differences';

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

export function SideGrid(props: GridProps) {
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
  const who = (!isVacant(line) && line.player.trim()) || label;
  const { average } = night.averageOf(keyOf(line.player));
  const handicap = rules.handicap && handicapOf(rules, average);
  const blindScore = average === null ? rules.vacancyScore : blindScoreOf(rules, average);
  return (
    <div class="card-line">
      <div class={`card-bowler ${markOf(label)}`}>
        <PlayerField
          label={label}
          name="player"
          mayBeNew={!isVacant(line)}
          required={line.blind || line.scores.some(Boolean)}
          offers={[...rosterAt(at, side), VACANCY]}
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
