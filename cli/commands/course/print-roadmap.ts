// Prints a roadmap alone on standard output, so that it can be sent to a file.
import type { Draft, Export } from '../../../bridge/core';
import { problemLines, type Output } from '../../output';

export function printRoadmap(output: Output, roadmap: Draft | Export, remarks: string[] = []): void {
  // The core has escaped control characters as YAML does. Escaping again would change a title.
  if (!output.isJson) process.stdout.write(roadmap.text);
  const warnings = roadmap.warnings.flatMap((warning) => problemLines('Warning:', warning));
  output.warn([...remarks, ...warnings, `${roadmap.title}: ${roadmap.summary}`]);
  output.finish(roadmap);
}
