import type { ComponentProps } from 'preact';
import { useLocation } from 'preact-iso/router';
import { Field, Select } from './field';

type Filters = Partial<Record<string, string>>;

/** What is filtered, searched or sorted lives in the address, so that Back keeps it and it can be shared. */
export function useFilters(): [Filters, (changes: Filters) => void] {
  const { query, path, route } = useLocation();
  const change = (changes: Filters) => {
    const search = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes))
      if (value) search.set(name, value);
      else search.delete(name);
    route(String(search) ? `${path}?${String(search)}` : path, true);
  };
  return [query, change];
}

/** The filters of these names that have a value, as a query takes them. */
export function useGiven<Name extends string>(...names: Name[]): Partial<Record<Name, string>> {
  const [filters] = useFilters();
  const given = names.map((name) => [name, filters[name]?.trim()]).filter(([, value]) => value);
  return Object.fromEntries(given) as Partial<Record<Name, string>>;
}

type Named = { label: string; name: string };

/** A narrower list starts again from its first page. */
function useBound(name: string) {
  const [filters, setFilters] = useFilters();
  return {
    value: filters[name] ?? '',
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      setFilters({ [name]: currentTarget.value, pages: undefined }),
  };
}

export const FilterField = (field: Named & { type?: 'search' | 'date'; list?: string }) => (
  <Field {...field} {...useBound(field.name)} />
);

/** Half a name is nobody's, so this waits until it is finished. */
export function FilterName({ name, ...field }: Named & { list?: string }) {
  const { value, onInput } = useBound(name);
  return <Field key={value} type="text" {...field} defaultValue={value} onChange={onInput} />;
}

export const FilterSelect = (select: Named & Pick<ComponentProps<'select'>, 'children'>) => (
  <Select {...select} {...useBound(select.name)} />
);
