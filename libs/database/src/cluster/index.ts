export { holdsCluster } from './cluster';
export { openPrivateCluster } from './private-cluster';
