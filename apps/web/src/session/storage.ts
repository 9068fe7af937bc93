const PREFIX = 'scorebook.';

/** Stands in, until the page closes, where a browser's storage is blocked or full. */
const overflow = new Map<string, string>();

function inStorage<Result>(use: (local: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** What this browser keeps between visits, shared by its tabs. */
export const storage = {
  get: (name: string) => overflow.get(name) ?? inStorage((local) => local.getItem(PREFIX + name)) ?? null,

  put(name: string, value: string): void {
    overflow.set(name, value);
    inStorage((local) => {
      local.setItem(PREFIX + name, value);
      overflow.delete(name);
    });
  },

  getJson: (name: string): unknown => JSON.parse(storage.get(name) ?? 'null'),

  remove(name: string): void {
    overflow.delete(name);
    inStorage((local) => local.removeItem(PREFIX + name));
  },

  namesFrom(start: string): string[] {
    const stored = inStorage(Object.keys)?.filter((name) => name.startsWith(PREFIX)) ?? [];
    const names = new Set([...stored.map((name) => name.slice(PREFIX.length)), ...overflow.keys()]);
    return [...names].filter((name) => name.startsWith(start));
  },
};
