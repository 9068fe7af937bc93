import { useState } from 'preact/hooks';
import type { Frame } from '../api/types';
import type { Replay } from '../replay/use-replay';
import { PadSurround } from '../taps/pad-surround';
import { scoringOf } from '../taps/scoring';
import { UndoButton, useUndoOffer } from '../taps/undo-button';
import { Dialog } from '../widgets/dialog';
import { BallButton, COLOURS } from './ball';
import { type Call, NO_POTS, type Offer } from './calls';
import { CHOOSERS, type Chooser } from './choosers';
import { nextStroke } from './next-stroke';
import './pad.css';

const OCCASIONAL: [label: string, chooser: Chooser, isOpen: (offer: Offer) => boolean][] = [
  ['Free ball', 'freeBall', (offer) => offer.freeBall.length > 0],
  ['Play again', 'playAgain', (offer) => offer.playAgain],
  ['Nominate', 'nominate', (offer) => offer.nominate.length > 1],
  ['Toss', 'toss', (offer) => offer.chooseStriker],
];

export function Pad({ frame, replay }: { frame: Frame; replay: Replay<Frame> }) {
  const scoring = scoringOf<Call>(`/frames/${frame.id}`, { frameId: frame.id }, frame.version);
  const { tap, ahead } = scoring;
  const [open, setOpen] = useState<{ chooser: Chooser; seen: number }>();
  const { offer, striker, steps } = nextStroke(frame, replay.history, ahead);
  const undoOffer = useUndoOffer(frame, ahead.length > 0 ? frame.steps + steps : undefined);
  const choose = (chooser: Chooser) => setOpen({ chooser, seen: scoring.version });
  const undo = <UndoButton offer={undoOffer} undo={(reason) => tap('Undo', { type: 'UndoShot', reason })} />;
  const isOver = frame.status !== 'in-progress' && ahead.length === 0;
  if (isOver && undoOffer === 'closed' && scoring.refused.length === 0) return null;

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
  // The board says who is up, but it is behind while taps wait.
  const next = striker && (scoring.isSlow || frame.players[0]?.partner) ? `${striker.name} to play.` : '';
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
