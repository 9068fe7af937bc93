/** A system's own files, such as .DS_Store, Thumbs.db and Excel's locks. */
const CLUTTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

/** The files of a drop, with those in its folders. */
export async function filesIn({ items }: DataTransfer): Promise<File[]> {
  // The items can be read only while the event lasts.
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : Promise.resolve(item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile)
    return [await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A reader gives a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (entries.length === 0) return files;
    for (const each of entries) if (!CLUTTER.test(each.name)) files.push(...(await filesUnder(each)));
  }
}
