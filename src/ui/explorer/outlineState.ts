import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { siteName } from '../boot/site.ts';

/** A laptop's screen has no room for a fourth pane on the left, so it comes on request. */
export const useOutlinePane = create(persist(() => ({ isShown: false }), { name: siteName('outline') }));

export const showOutline = (isShown: boolean): void => void useOutlinePane.setState({ isShown });
