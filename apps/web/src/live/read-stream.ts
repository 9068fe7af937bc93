import { type EventSourceMessage, createParser } from 'eventsource-parser';

/** The server speaks every 15 seconds; a wifi link can die without closing. */
const LONGEST_SILENCE_MS = 35_000;

/** Server-sent events through fetch, since EventSource cannot send a key. Fails only if it cannot open. */
export async function readStream(
  open: () => Promise<ReadableStream<BufferSource> | null>,
  ending: AbortController,
  onEvent: (message: EventSourceMessage) => void,
): Promise<void> {
  const waitForWord = () => setTimeout(() => ending.abort(), LONGEST_SILENCE_MS);
  let silence = waitForWord();
  const parser = createParser({ onEvent });
  const write = (text: string) => {
    clearTimeout(silence);
    silence = waitForWord();
    parser.feed(text);
  };
  try {
    const body = await open();
    await body
      ?.pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write }))
      .catch(() => undefined);
  } finally {
    clearTimeout(silence);
  }
}
