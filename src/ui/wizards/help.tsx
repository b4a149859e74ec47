import type { ReactNode } from 'react';
import { HADOOP_JARS_FOLDER, HOME } from '../../platform/places.ts';
import { actionsIn, type MenuItem } from '../kit/actions.ts';
import { inform } from '../kit/dialogs.tsx';

type Rows = readonly (readonly [string, string])[];

const HANDOUT: Rows = [
  ['Install Java, Hadoop or Eclipse', 'Skip it. They are here, and the daemons are running.'],
  ['Open a terminal', 'Use the Terminal tab below the editor.'],
  ['Add External JARs', `Take any from ${HADOOP_JARS_FOLDER}. The version does not matter.`],
  ['Type in this class', 'Copy it, click the project in the Package Explorer, and press Ctrl+V.'],
  ['Save the file', 'Files are saved as you type.'],
  ['Download the data set', `Drop the file onto this page. It goes to the terminal's folder, at first ${HOME}.`],
  ['Export the jar to the Desktop', 'Type the path as the handout has it. A missing folder is made for you.'],
  ['Define a Hadoop location', 'DFS Locations is connected to hdfs://localhost:9000 already.'],
];

const TREE_KEYS: Rows = [
  ['F2', 'In a tree: rename'],
  ['Delete', 'In a tree: delete'],
  ['Shift+F10', 'In a tree: the right-click menu'],
  ['Ctrl+V', 'In the Package Explorer: make a file of the copied class'],
  ['Ctrl+C', 'In the terminal: stop the command, or copy the selected text'],
];

function table(headings: readonly [string, string], rows: Rows): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} className="soft">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, second]) => (
          <tr key={first + second}>
            <th scope="row">{first}</th>
            <td>{second}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const showHandoutHelp = (): Promise<void> =>
  inform({
    isWide: true,
    title: 'Following a Handout',
    description: "The menus and wizards have Eclipse's names. A few steps are shorter here.",
    children: table(['The handout says', 'Here'], HANDOUT),
  });

export function showKeys(menus: readonly MenuItem[]): Promise<void> {
  const rows = actionsIn(menus).flatMap(({ keys, label }): Rows => (keys ? [[keys, label]] : []));
  return inform({
    title: 'Keyboard Shortcuts',
    description: 'On a Mac, Command works for Ctrl in the menus.',
    children: table(['Keys', 'Action'], [...rows, ...TREE_KEYS]),
  });
}

export const showAbout = (): Promise<void> =>
  inform({
    title: 'About Howdah',
    description: 'A Hadoop lab in a browser tab. It follows Hadoop 3.5.0 and Java 17.',
    children: (
      <p>Your files stay in this browser. Clearing its site data deletes them, so download what you want to keep.</p>
    ),
  });
