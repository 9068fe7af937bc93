import { foldName } from '@scorebook/players';

/** What some file system forbids, hides or drops; and %, so that no two names come out the same. */
const UNSAFE = /[<>:"/\\|?*%\p{Cc}]|^[.~-]|[. ]$/gu;
const WINDOWS_DEVICE = /^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;
/** Of the usual 255, with room for an id and the extension. */
const LONGEST_BYTES = 200;

const escaped = (character: string) =>
  `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;

/** Gives each player a file name of their own, even where letter case and Unicode form are ignored. */
export class FileNames {
  private readonly taken = new Set<string>();

  of({ id, name }: { id: string; name: string }): string {
    let stem = name.replace(UNSAFE, escaped);
    if (WINDOWS_DEVICE.test(stem)) stem = stem.replace(/^./, escaped);
    const characters = Array.from(stem);
    // Some systems store a name decomposed, which is longer.
    while (Buffer.byteLength(characters.join('').normalize('NFD')) > LONGEST_BYTES) characters.pop();
    if (characters.join('') !== stem || this.taken.has(foldName(stem))) stem = `${characters.join('')}%${id}`;
    this.taken.add(foldName(stem));
    return `${stem}.csv`;
  }
}
