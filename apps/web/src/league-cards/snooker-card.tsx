import type { SnookerRules } from '@competitions/rules';
import { type MatchScore, resultOfMatches, startsFor } from '@competitions/scoring/snooker';
import { type Pair, SIDE_NAMES, type Side, forEachSide } from '@competitions/sides';
import { send } from '../api/commands';
import { dashed } from '../competitions/fixture-list';
import { sideNamesOf } from '../competitions/rounds';
import { useCompetitors } from '../competitions/tables/player-figures';
import type { SnookerFixture } from '../fixtures/fixture';
import { keyOf, rosterAt } from '../fixtures/line-ups';
import { sideIn } from '../fixtures/snooker-matches';
import { Field, Select } from '../widgets/field';
import { PlayerField } from '../widgets/player-field';
import { useDraft } from '../widgets/use-draft';
import { capitalised, signed } from '../widgets/wording';
import { CardForm, Cell, type Entering, type Heading, draftNameFor, headingFor } from './card-form';
import {
  type Detail,
  EMPTY_PAIR,
  type Seat,
  type TypedMatch,
  firstMatches,
  isDecided,
  isForfeit,
  isTyped,
  onCard,
  scoreTyped,
  seatsOf,
} from './snooker-draft';

const withSide = <Value,>(pair: Pair<Value>, side: Side, value: Value) =>
  forEachSide((each) => (each === side ? value : pair[each]));

export function SnookerCard(at: SnookerFixture & Entering) {
  const { fixture, competition, replaces } = at;
  const rules = { ...competition.rules, bestOf: fixture.bestOf ?? competition.rules.bestOf };
  const draft = useDraft<Heading & { detail: Detail; matches: TypedMatch[] }>(draftNameFor(at), () => ({
    ...headingFor(at),
    detail: 'points',
    matches: firstMatches(at, replaces),
  }));
  const { detail, matches } = draft.value;
  const players = useCompetitors(competition.id).answer?.items ?? [];
  const kept = (replaces ? [] : (fixture.matches ?? [])).map(({ status, framesWon }) => ({
    finished: status === 'finished',
    framesWon: forEachSide((side) => framesWon[side] ?? 0),
  }));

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
      score: scoreTyped(rules, match, detail),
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
      record={(particulars) =>
        send('RecordSnookerCard', {
          ...particulars,
          matches: played.map(({ match, stated }) => ({
            ...onCard(match, detail),
            handicaps: isForfeit(match.kind) ? undefined : stated,
          })),
        })
      }
      fields={
        <Select
          label="The card has"
          value={detail}
          onInput={(event) => draft.change({ detail: event.currentTarget.value as Detail })}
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
            {...{ ...line, at, rules, detail }}
            change={(changed) =>
              draft.change({ matches: matches.with(index, { ...line.match, ...changed }) })
            }
          />
        ))}
      </div>
    </CardForm>
  );
}

interface LineProps {
  at: SnookerFixture;
  rules: SnookerRules;
  detail: Detail;
  match: TypedMatch;
  number: number;
  score?: MatchScore;
  starts: number[];
  change: (changed: Partial<TypedMatch>) => void;
}

function MatchLine(props: LineProps) {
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

function Seats({ at, match, score, side, change }: LineProps & { side: Side }) {
  const seats = match.seats[side];
  return (
    <div class={`card-seats ${SIDE_NAMES[side]}`}>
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
              initial={seat.name}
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
function Frames({ rules, detail, match, score, change }: LineProps) {
  if (detail === 'frames')
    return (
      <ScorePair
        label="Frames won"
        pattern="\d{1,2}"
        pair={match.framesWon}
        onChange={(framesWon) => change({ framesWon })}
      />
    );
  const isOver = score && isDecided(rules, score.framesWon);
  const frames = isOver || !match.frames.every(isTyped) ? match.frames : [...match.frames, EMPTY_PAIR];
  return (
    <>
      {frames.map((frame, index) => (
        <ScorePair
          key={index}
          label={`Frame ${index + 1}`}
          pattern="-?\d{1,3}"
          pair={frame}
          onChange={(points) => change({ frames: frames.with(index, points) })}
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
  label,
  pattern,
  pair,
  onChange,
}: {
  label: string;
  pattern: string;
  pair: Pair<string>;
  onChange: (pair: Pair<string>) => void;
}) {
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
    <div class="score-pair">
      {home}
      <span aria-hidden="true">{label}</span>
      {away}
    </div>
  );
}
