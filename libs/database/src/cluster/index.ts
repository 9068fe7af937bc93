export { openPrivateCluster } from './private-cluster';
