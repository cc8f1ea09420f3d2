// What the prompts for a scope share: the choices, and how each part of a scope is named and drawn.
import type { ScopeChoice, ScopePart } from '../../bridge/core';
import type { Context } from '../context';

const MAX_CHOICES = 100;

export const PARTS: Record<ScopePart, { icon: string; noun: string }> = {
  goal: { icon: 'flag', noun: 'goal' },
  track: { icon: 'route', noun: 'track' },
  folder: { icon: 'folder', noun: 'folder' },
  tag: { icon: 'tag', noun: 'tag' },
  where: { icon: 'list', noun: 'property' },
  linked_from: { icon: 'link', noun: 'hub note' },
};

export const SCOPE_INSTRUCTIONS = [
  { command: 'course=', purpose: 'by a property' },
  { command: '[[', purpose: 'by a hub note' },
];

export function scopeChoices({ core }: Context, typed: string): Promise<ScopeChoice[]> {
  return core.run((palee) => palee.scopeChoices(typed, MAX_CHOICES)).catch(() => []);
}
