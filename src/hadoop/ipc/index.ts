export { RemoteException } from './RemoteException.ts';
