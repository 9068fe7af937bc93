import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { Page } from './page';
import { UnloadedPage } from './unloaded-page';

export type PageComponent = FunctionComponent<{ id: string }>;

/** A browser never asks twice for a script that failed, and after an upgrade it is gone, so the cure is a reload. */
const NotLoaded = () => (
  <Page title="No connection" lead="This page could not be loaded." narrow>
    <div class="row">
      <button class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </div>
  </Page>
);

export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Waiting: FunctionComponent,
  Failed: FunctionComponent,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  let loading: Promise<unknown> | undefined;
  return function Lazy(props) {
    loading ??= load()
      .catch(() => Failed)
      .then((component) => (loaded.value = component));
    return loaded.value ? <loaded.value {...props} /> : <Waiting />;
  };
}

/** A page whose script is loaded when it is first opened. */
export const lazyPage = (load: () => Promise<PageComponent>) => lazy(load, () => <UnloadedPage />, NotLoaded);

/** The same for a part of a page that a marker does not need, such as an admin's form. */
export const lazyPart = <Props extends object>(load: () => Promise<FunctionComponent<Props>>) =>
  lazy(
    load,
    () => <p class="loading">Loading…</p>,
    () => <p class="notice bad">This could not be loaded. Reload the page when there is a connection.</p>,
  );
