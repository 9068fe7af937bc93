import { answerTo, api, within } from './client';
import type { AnswerTo, ParamsOf, Query, Readable } from './types';

// TypeScript cannot check a generic route against its options, so the two functions below take them typed.
const anyGet = (route: Readable, options: object) => answerTo<unknown>(api.GET(route, options as never));

export const get = <Route extends Query>(route: Route, params?: ParamsOf<Route>) =>
  anyGet(route, { params, signal: within() }) as Promise<AnswerTo<Route>>;

/** A plain link could not carry the key. */
export async function download<Route extends Readable>(
  route: Route,
  params: ParamsOf<Route>,
  fileName: string,
) {
  saveFile((await anyGet(route, { params, parseAs: 'blob', signal: within(180_000) })) as Blob, fileName);
}

export function saveFile(file: Blob, fileName: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: fileName,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export async function pagesOf<Item>(
  load: (cursor?: string) => Promise<Page<Item>>,
  most = Infinity,
): Promise<Page<Item>> {
  let { items, next } = await load();
  for (let loaded = 1; next && loaded < most; loaded++) {
    const page = await load(next);
    items = [...items, ...page.items];
    next = page.next;
  }
  return { items, next };
}
