import type { SnookerRules } from '@competitions/rules';
import type { MatchScore } from '@competitions/scoring/snooker';
import { type Pair, SIDE_NAMES, type Side, forEachSide } from '@competitions/sides';
import { dashed } from '../competitions/fixture-list';
import { sideNamesOf } from '../competitions/rounds';
import type { SnookerFixture } from '../fixtures/fixture';
import { rosterAt } from '../fixtures/line-ups';
import { Field, Select } from '../widgets/field';
import { PlayerField } from '../widgets/player-field';
import { capitalised, signed } from '../widgets/wording';
import { Cell } from './card-form';
import { useMarks } from './differences';
import {
  EMPTY_PAIR,
  type Seat,
  type TypedMatch,
  isDecided,
  isForfeit,
  isTyped,
  seatsOf,
} from './snooker-draft';

const withSide = <Value,>(pair: Pair<Value>, side: Side, value: Value) =>
  forEachSide((each) => (each === side ? value : pair[each]));

interface LineProps {
  at: SnookerFixture;
  rules: SnookerRules;
  match: TypedMatch;
  number: number;
  score?: MatchScore;
  starts: number[];
  change: (changed: Partial<TypedMatch>) => void;
}

export function MatchLine(props: LineProps) {
  const { at, match, number, score, starts, change } = props;
  const [home, away] = sideNamesOf(at.fixture);
  return (
    <section class="card-match" aria-label={`Match ${number}`}>
      <h2>
        Match {number} {score && <span class="badge good">{dashed(score.framesWon)}</span>}
      </h2>
      <Select
        label={`Match ${number} is`}
        value={match.kind}
        onInput={(event) => change({ kind: event.currentTarget.value as TypedMatch['kind'] })}
      >
        <option value="singles">Singles</option>
        <option value="doubles">Doubles</option>
        <option value="home">Forfeited by {home}</option>
        <option value="away">Forfeited by {away}</option>
      </Select>
      {!isForfeit(match.kind) && (
        <>
          {forEachSide((side) => (
            <Seats key={side} {...props} side={side} />
          ))}
          <div class="card-frames">
            <Frames {...props} />
            {starts.some(Boolean) && <p class="hint">With starts of {starts.map(signed).join(' and ')}</p>}
          </div>
        </>
      )}
    </section>
  );
}

function Seats({ at, match, number, score, side, change }: LineProps & { side: Side }) {
  const seats = match.seats[side];
  const fact = `Match ${number}, ${SIDE_NAMES[side]}`;
  const mark = useMarks()(fact, `${fact} breaks`);
  return (
    <div class={`card-seats ${SIDE_NAMES[side]} ${mark}`}>
      {seatsOf(match)[side].map((seat, place) => {
        const who = `${capitalised(SIDE_NAMES[side])} ${place === 0 ? 'player' : 'partner'}`;
        const changeSeat = (changed: Partial<Seat>) =>
          change({ seats: withSide(match.seats, side, seats.with(place, { ...seat, ...changed })) });
        return (
          <div key={place}>
            <PlayerField
              label={who}
              name="player"
              mayBeNew
              required={Boolean(score)}
              offers={rosterAt(at, side)}
              value={seat.name}
              onChange={(name) => changeSeat({ name })}
            />
            <Field
              label={`${who}'s breaks`}
              pattern="[\d\s,;]*"
              title="Numbers, such as 41, 35"
              value={seat.breaks}
              onInput={(event) => changeSeat({ breaks: event.currentTarget.value })}
            />
          </div>
        );
      })}
    </div>
  );
}

/** A line opens for the next frame until the match is decided. One that went on longer has more added by hand. */
function Frames({ rules, match, number, score, change }: LineProps) {
  if (match.detail === 'frames')
    return (
      <ScorePair
        number={number}
        label="Frames won"
        pattern="\d{1,2}"
        pair={match.framesWon}
        onChange={(framesWon) => change({ framesWon })}
      />
    );
  const isOver = score && isDecided(rules, score.framesWon);
  const frames = isOver || !match.frames.every(isTyped) ? match.frames : [...match.frames, EMPTY_PAIR];
  // A line that opened while a score was half typed is not kept.
  const lastTyped = frames.findLastIndex(isTyped);
  return (
    <>
      {frames.map((frame, index) => (
        <ScorePair
          key={index}
          number={number}
          label={`Frame ${index + 1}`}
          pattern="-?\d{1,3}"
          pair={frame}
          onChange={(points) =>
            change({ frames: frames.with(index, points).slice(0, Math.max(index, lastTyped) + 1) })
          }
        />
      ))}
      {isOver && frames.every(isTyped) && (
        <button type="button" class="link" onClick={() => change({ frames: [...frames, EMPTY_PAIR] })}>
          Add a frame
        </button>
      )}
    </>
  );
}

function ScorePair({
  number,
  label,
  pattern,
  pair,
  onChange,
}: {
  /** Its match's. */
  number: number;
  label: string;
  pattern: string;
  pair: Pair<string>;
  onChange: (pair: Pair<string>) => void;
}) {
  const mark = useMarks()(`Match ${number}, ${label.toLowerCase()}`);
  const [home, away] = forEachSide((side) => (
    <Cell
      aria-label={`${label}, ${SIDE_NAMES[side]}`}
      data-column={side}
      pattern={pattern}
      title="A whole number"
      required={isTyped(pair)}
      value={pair[side]}
      onInput={(event) => onChange(withSide(pair, side, event.currentTarget.value.trim()))}
    />
  ));
  return (
    <div class={`score-pair ${mark}`}>
      {home}
      <span aria-hidden="true">{label}</span>
      {away}
    </div>
  );
}
