export { identifyGame } from './identify-game';
export { readGameFile } from './read-game-file';
