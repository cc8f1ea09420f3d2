// The listing that each shell's port fills in.
import type { Listing } from './palee';

export function emptyListing(): Listing {
  return { paths: [], modified: [], sizes: [], readOnly: [], folders: [], unreadable: [] };
}
