import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Language } from '../../build/projects.ts';
import { siteName } from '../boot/site.ts';

interface GuideState {
  readonly isShown: boolean;
  /** Absent until the student leaves the first lesson. */
  readonly lessonId?: string;
  readonly language: Language;
  readonly showsContents: boolean;
}

export const useGuide = create(
  persist((): GuideState => ({ isShown: true, language: 'java', showsContents: false }), { name: siteName('guide') }),
);

export const toggleGuide = (): void => void useGuide.setState(({ isShown }) => ({ isShown: !isShown }));

export const toggleContents = (): void =>
  void useGuide.setState(({ showsContents }) => ({ showsContents: !showsContents }));

export const linkTo = (lessonId: string): string => `#lesson=${lessonId}`;

export function openLesson(lessonId: string): void {
  useGuide.setState({ lessonId, isShown: true, showsContents: false });
  // The address bar always holds a link to the open lesson.
  history.replaceState(null, '', linkTo(lessonId));
}

function followLink(): void {
  const lessonId = new URLSearchParams(location.hash.slice(1)).get('lesson');
  if (lessonId) openLesson(lessonId);
}

followLink();
addEventListener('hashchange', followLink);
