// Handouts often take the long way: File > New > Project…, and then the kind.
import { projectWizards, sourceWizards } from '../actions/items.ts';
import type { Action } from '../kit/actions.ts';
import { askToChoose } from '../kit/askToChoose.tsx';
import type { Choice } from '../kit/ChoiceList.tsx';

type WizardChoice = Choice & Pick<Action, 'run'>;

const projects = (): WizardChoice[] => projectWizards().map((wizard) => ({ ...wizard, group: 'Projects' }));

async function choose(title: string, choices: readonly WizardChoice[]): Promise<void> {
  const chosen = await askToChoose({ title, description: 'Select a wizard.', confirm: 'Next', choices });
  await chosen?.run();
}

export const chooseProjectWizard = (): Promise<void> => choose('New Project', projects());

export const chooseAnyWizard = (): Promise<void> =>
  choose('New', [...projects(), ...sourceWizards().map((wizard) => ({ ...wizard, group: 'In a project' }))]);
