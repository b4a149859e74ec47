import { Configuration } from 'hadoop/conf';

export class ShowSettings {
  static main(args: string[]): void {
    const conf = new Configuration();
    for (const name of args) {
      console.log(name + '=' + conf.get(name, 'unset'));
    }
  }
}
