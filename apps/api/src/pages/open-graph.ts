import type { Preview } from './previews';

const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The page, with a preview's tags at the end of its head. */
export function withPreview(page: string, { title, description }: Preview, url?: string): string {
  const tags = Object.entries({ type: 'website', site_name: 'Scorebook', title, description, url }).map(
    ([property, content]) => content && `<meta property="og:${property}" content="${escaped(content)}" />\n`,
  );
  // A replacement that is a string would give `$&` in a name a meaning.
  return page.replace('</head>', (end) => tags.join('') + end);
}
