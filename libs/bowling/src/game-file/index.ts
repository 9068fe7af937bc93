export { looksLikeGameFile, readGameFile } from './read-game-file';
export type { WrittenCard } from './written-card';
