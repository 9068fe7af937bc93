import { createParser } from 'eventsource-parser';
import { Unanswered } from '../api/failures';
import { headersFor } from '../api/request';
import { key } from '../session/key';

/** The server speaks every 15 seconds; a wifi link can die without closing. */
const LONGEST_SILENCE_MS = 35_000;

/** Server-sent events through fetch, since EventSource cannot send a key. Settles when the stream ends. */
export async function readStream(
  url: string,
  ending: AbortController,
  onOpen: () => void,
  onMessage: (data: string) => void,
): Promise<void> {
  const waitForWord = () => setTimeout(() => ending.abort(), LONGEST_SILENCE_MS);
  let silence = waitForWord();
  try {
    const response = await fetch(url, { headers: headersFor(key.peek()), signal: ending.signal });
    if (!response.ok || !response.body) throw new Unanswered();
    onOpen();
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    const parser = createParser({ onEvent: ({ data }) => onMessage(data) });
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(silence);
      silence = waitForWord();
      parser.feed(decoder.decode(piece.value, { stream: true }));
    }
  } finally {
    clearTimeout(silence);
    ending.abort();
  }
}
