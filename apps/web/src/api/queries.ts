import { request, requestJson } from './request';
import type { AnswerTo, ParametersOf, Query } from './types';

function urlOf(route: string, parameters: unknown): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(
    (parameters ?? {}) as Record<string, string | number | undefined>,
  )) {
    if (value === undefined || value === '') continue;
    if (route.includes(`{${name}}`)) route = route.replace(`{${name}}`, encodeURIComponent(value));
    else query.set(name, String(value));
  }
  return String(query) ? `${route}?${String(query)}` : route;
}

export const get = <Route extends Query>(route: Route, parameters?: ParametersOf<Route>) =>
  requestJson<AnswerTo<Route>>(urlOf(route, parameters));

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

/** A plain link could not carry the key. */
export async function download<Route extends Query>(
  route: Route,
  parameters: ParametersOf<Route>,
  fileName: string,
) {
  const file = await request(urlOf(route, parameters), (response) => response.blob());
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: fileName,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
