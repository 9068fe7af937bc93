import { useState } from 'preact/hooks';
import type { Frame } from '../api/types';
import type { Replay } from '../replay/use-replay';
import { PadSurround } from '../taps/pad-surround';
import type { Scoring } from '../taps/scoring';
import { UndoButton, useUndoOffer } from '../taps/undo-button';
import { Dialog } from '../widgets/dialog';
import { BallButton, COLOURS } from './ball';
import { type Call, EVERYTHING, NO_POTS, type Offer, offerIn } from './calls';
import { CHOOSERS, type Chooser } from './choosers';
import './pad.css';

const OCCASIONAL: [label: string, chooser: Chooser, isOpen: (offer: Offer) => boolean][] = [
  ['Free ball', 'freeBall', (offer) => offer.freeBall.length > 0],
  ['Play again', 'playAgain', (offer) => offer.playAgain],
  ['Nominate', 'nominate', (offer) => offer.nominate.length > 1],
  ['Toss', 'toss', (offer) => offer.chooseStriker],
];

interface Props {
  frame: Frame;
  /** The frame once the pending taps are recorded, if that is known. */
  foreseen?: Frame;
  scoring: Scoring<Call>;
  replay: Replay<Frame>;
  /** Its match's next frame has been started, so it cannot be reopened. */
  isFollowed: boolean;
}

export function Pad({ frame, foreseen, scoring, replay, isFollowed }: Props) {
  const [open, setOpen] = useState<{ chooser: Chooser; seen: number }>();
  const offer = foreseen ? offerIn(foreseen) : EVERYTHING;
  const tap = (label: string, call: Call, seen?: number) =>
    scoring.tap(label, call, { by: 'player' in call ? undefined : (foreseen?.striker ?? undefined), seen });
  const undoOffer = useUndoOffer(isFollowed ? { undo: false } : (foreseen?.choices ?? { undo: true }));
  const choose = (chooser: Chooser) => setOpen({ chooser, seen: scoring.version });
  const undo = (
    <UndoButton offer={undoOffer} undo={(reason) => scoring.tap('Undo', { type: 'UndoShot', reason })} />
  );
  const isOver = foreseen && foreseen.status !== 'in-progress';
  if (isOver && undoOffer === 'closed' && scoring.refused.length + scoring.pending.length === 0) return null;

  const [onlyBall, another] = offer.pot;
  const noPot = (kind: keyof typeof NO_POTS) => {
    const { label, key, attempt } = NO_POTS[kind];
    const press = () =>
      onlyBall && !another
        ? tap(`${label}, ${onlyBall}`, { type: 'HitBall', colour: onlyBall, attempt })
        : choose(kind);
    return (
      <button
        class={attempt ? 'button' : 'button primary'}
        data-keys={key}
        disabled={!onlyBall}
        onClick={press}
      >
        {label}
      </button>
    );
  };

  const Choices = open && CHOOSERS[open.chooser].Choices;
  const next = foreseen?.striker && frame.players[0]?.partner ? `${foreseen.striker} to play.` : '';
  return (
    <PadSurround scoring={scoring} latest={replay.latest} next={next} backToLive={replay.backToLive}>
      {isOver ? (
        <div class="pad-after">{undo}</div>
      ) : (
        <>
          <div class="pots">
            {COLOURS.map((colour) => (
              <BallButton
                key={colour}
                colour={colour}
                label={`Pot ${colour}`}
                hasKey
                disabled={!offer.pot.includes(colour)}
                onPress={() => tap(`Pot ${colour}`, { type: 'PotBall', colour })}
              />
            ))}
          </div>
          <div class="pad-calls">
            {noPot('noPot')}
            {noPot('safety')}
            {noPot('missedPot')}
            <button class="button foul" data-keys="f" disabled={!onlyBall} onClick={() => choose('foul')}>
              Foul
            </button>
            {undo}
            <button class="button" data-keys="m" disabled={!onlyBall} onClick={() => choose('more')}>
              More
            </button>
            {OCCASIONAL.map(
              ([label, chooser, isOpen]) =>
                isOpen(offer) && (
                  <button key={label} class="button occasional" onClick={() => choose(chooser)}>
                    {label}
                  </button>
                ),
            )}
          </div>
        </>
      )}
      {open && Choices && (
        <Dialog key={open.chooser} title={CHOOSERS[open.chooser].title} onClosed={() => setOpen(undefined)}>
          {(close) => (
            <Choices
              frame={frame}
              offer={offer}
              turnTo={(chooser) => setOpen({ ...open, chooser })}
              call={(label, call) => {
                tap(label, call, open.seen);
                close();
              }}
            />
          )}
        </Dialog>
      )}
    </PadSurround>
  );
}
