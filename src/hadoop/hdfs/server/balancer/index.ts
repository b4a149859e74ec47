export { Balancer } from './Balancer.ts';
