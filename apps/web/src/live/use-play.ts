import { useEffect, useState } from 'preact/hooks';
import type { Frame, Game } from '../api/types';
import { onTapAnswered } from '../taps/courier';
import { follow } from './follow';
import type { Asked } from './use-answer';

/** A frame or game, kept up to date; or as it stood at `version`. `learn` takes a command's answer. */
export function usePlay<Play extends Frame | Game>(id: string, load: () => Promise<Play>, version?: number) {
  const [asked, setAsked] = useState<Asked<Play>>({});
  // The stream and the answers to taps race each other.
  const learn = (play: Play) =>
    setAsked((known) => (known.answer && known.answer.version > play.version ? known : { answer: play }));

  useEffect(() => {
    const hear = ({ frame, game }: { frame?: Frame; game?: Game }) => {
      const play = frame ?? game;
      if (play?.id === id.toLowerCase() && version === undefined) learn(play as Play);
    };
    const catchUp = async () => {
      await load().then(learn, (failure: unknown) => {
        setAsked((known) => ({ ...known, failure }));
        throw failure;
      });
      return `/v1/live?id=${id}&current=true`;
    };
    const stops = [
      follow({ catchUp, onMessage: (data) => hear(JSON.parse(data) as object) }),
      onTapAnswered((answer) => (answer ? hear(answer) : void catchUp().catch(() => undefined))),
    ];
    return () => stops.forEach((stop) => stop());
  }, [id, version]);

  return { ...asked, learn };
}
