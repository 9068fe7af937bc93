export { isResultSheet, readResultSheet } from './read-result-sheet';
