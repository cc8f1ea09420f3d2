// Shows a track or a folder as a roadmap to share.
import { Notice } from 'obsidian';
import type { Scope } from '../../bridge/core';
import type PaleePlugin from '../main';
import { RoadmapTextDialog } from './roadmap-text-dialog';

export class ExportDialog extends RoadmapTextDialog {
  constructor(
    plugin: PaleePlugin,
    private readonly course: Scope,
  ) {
    super(plugin, 'Export a roadmap', course.folder ?? '/');
    this.addButton('Close', () => this.close());
    this.needsText(this.addButton('Copy', () => this.copy()));
    this.needsText(this.addMainButton('Save as note', () => this.save()));
  }

  override async onOpen(): Promise<void> {
    const roadmap = await this.show((palee) => palee.exportRoadmap(this.course));
    if (roadmap) this.setTitle(`Export ${roadmap.title}`);
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
      new Notice('Copied the roadmap.');
    } catch {
      new Notice('The roadmap could not be copied. Save it as a note instead.');
    }
  }
}
