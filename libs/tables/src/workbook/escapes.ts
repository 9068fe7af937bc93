// In a workbook's text, `_x000A_` stands for the character of that code (ECMA-376's ST_Xstring).

export const unescaped = (stored: string): string =>
  stored.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Text that only looks like an escape has its underscore escaped. */
export const escaped = (text: string): string => text.replace(/_(?=x[\dA-F]{4}_)/gi, '_x005F_');
