import { IOException } from '../../../java/library/io/exceptions.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { loadSubsystem } from '../../conf/registry.ts';
import { FileSystem } from '../../fs/FileSystem.ts';
import { Tool } from '../../util/Tool.ts';
import { FAILURE, HdfsTool } from './HdfsTool.ts';

const DEFAULT_PORT = 8020;

interface Question {
  readonly help: string;
  answer(configuration: Configuration, key: string): string;
}

const QUESTIONS: Readonly<Record<string, Question>> = {
  '-namenodes': { help: "the NameNode's host", answer: (configuration) => hostOf(addressOf(configuration)) },
  '-secondaryNameNodes': {
    help: "the secondary NameNode's host",
    answer: (configuration) => hostOf(setting(configuration, 'dfs.namenode.secondary.http-address')),
  },
  '-backupNodes': {
    help: "the backup node's host",
    answer: (configuration) => hostOf(setting(configuration, 'dfs.namenode.backup.address')),
  },
  '-journalNodes': { help: "the journal nodes' hosts; this lab has none", answer: () => '' },
  '-includeFile': {
    help: 'the file that lists the allowed DataNodes',
    answer: (configuration) => setting(configuration, 'dfs.hosts'),
  },
  '-excludeFile': {
    help: 'the file that lists the DataNodes to decommission',
    answer: (configuration) => setting(configuration, 'dfs.hosts.exclude'),
  },
  '-nnRpcAddresses': { help: "the NameNode's host and port", answer: addressOf },
  '-confKey': { help: 'the setting whose name follows', answer: setting },
};

/** `hdfs getconf`. */
export class GetConf extends HdfsTool {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.tools.GetConf', [Tool]);
  }

  run([flag = '', ...rest]: string[]): number {
    // Hadoop's getconf knows the settings of MapReduce and YARN too.
    loadSubsystem('mapred');
    const [name, question] =
      Object.entries(QUESTIONS).find(([each]) => each.toLowerCase() === flag.toLowerCase()) ?? [];
    try {
      if (!question) throw new IOException(usage());
      if (name === '-confKey' && rest.length !== 1) throw new IOException('usage: -confKey [key]');
      if (name !== '-confKey' && rest.length > 0) throw new IOException(`Did not expect argument: ${rest[0]}`);
      this.out.println(question.answer(this.getConf(), rest[0]));
      return 0;
    } catch (error) {
      if (!(error instanceof IOException)) throw error;
      this.err.println(error.getMessage());
      return FAILURE;
    }
  }
}

function setting(configuration: Configuration, key: string): string {
  const value = configuration.getTrimmed(key);
  if (value === null) throw new IOException(`Configuration ${key} is missing.`);
  return value;
}

function addressOf(configuration: Configuration): string {
  const uri = FileSystem.getDefaultUri(configuration);
  if (uri.getHost() !== null) return `${uri.getHost()}:${uri.getPort() < 0 ? DEFAULT_PORT : uri.getPort()}`;
  const keys = 'dfs.namenode.servicerpc-address or dfs.namenode.rpc-address';
  throw new IOException(`Incorrect configuration: namenode address ${keys} is not configured.`);
}

const hostOf = (address: string): string => address.split(':')[0];

const usage = (): string =>
  [
    'Usage: hdfs getconf FLAG',
    ...Object.entries(QUESTIONS).map(([flag, { help }]) => `\t${flag.padEnd(22)}${help}`),
  ].join('\n');
