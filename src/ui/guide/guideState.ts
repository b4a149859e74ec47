import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { siteName } from '../boot/site.ts';

export const useGuide = create(persist(() => ({ isShown: true as boolean }), { name: siteName('guide') }));

export const toggleGuide = (): void => void useGuide.setState(({ isShown }) => ({ isShown: !isShown }));
