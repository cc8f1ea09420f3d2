// What a map is asked to show, as the workspace saves it and the toolbar names it.
import { WHOLE_VAULT, type Course } from '../course-picker';

export type Request = Course['request'];

export const SURROUNDINGS: Course = {
  name: 'Around the open note',
  icon: 'locate-fixed',
  note: 'What it builds on and leads to',
  request: { scope: {}, surroundings: true },
};

/** A saved workspace may hold anything. */
export function requestIn(state: unknown): Request {
  const { scope, near, surroundings } = (state ?? {}) as Record<string, unknown>;
  const parts = Object.entries(scope ?? {}).filter(([, value]) => typeof value === 'string');
  return {
    scope: Object.fromEntries(parts),
    near: typeof near === 'string' ? near : undefined,
    surroundings: surroundings === true,
  };
}

export function nameOf({ surroundings, scope: { track, folder, tag } }: Request): string {
  return surroundings ? SURROUNDINGS.name : (track ?? folder ?? tag ?? WHOLE_VAULT.name);
}
