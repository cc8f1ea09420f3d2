// How each placing is named and drawn: by a word and a shape, so that colour is never the only sign.
import type { Placing } from '../../bridge/core';
import type { Look } from '../course';

/** In the order of the result's lists. */
export const LOOKS: Record<Placing, Look & { kind: Placing }> = {
  answered: { kind: 'answered', label: 'Known', icon: 'check-check' },
  inferred: { kind: 'inferred', label: 'Inferred', icon: 'check' },
  open: { kind: 'open', label: 'Open', icon: 'circle-dashed' },
  ruled_out: { kind: 'ruled_out', label: 'Ruled out', icon: 'minus' },
  lacking: { kind: 'lacking', label: 'Not yet', icon: 'x' },
};
