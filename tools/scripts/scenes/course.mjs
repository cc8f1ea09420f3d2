// The map. PALEE_MAP_ROADMAP names the roadmap to draw; without it the picture is left as it is.
import { readFileSync } from 'node:fs';

const VIEWPORT = { width: 1440, height: 1130 };

/** Imports the roadmap, and studies its beginning so that every state shows. */
export async function studied(open, options) {
  const app = await open({
    files: { 'roadmap.yaml': readFileSync(process.env.PALEE_MAP_ROADMAP, 'utf8') },
    ...options,
  });
  await app.settle();
  const { topics, groups, links } = await app.evaluate(({ plugin }) =>
    plugin.core.run(async (palee) => {
      const { preview } = await palee.previewPlan({ path: 'roadmap.yaml' }, new Uint8Array());
      await palee.importRoadmap(preview.id);
      return palee.courseMap({});
    }),
  );
  const leadsOn = (group) => links.some(({ from }) => from === group);
  const progress = (place, layer, isTrunk) => {
    if (layer > (isTrunk ? 6 : 4)) return undefined;
    if (isTrunk) return { mastery: 0.85, due: layer === 3 ? '08' : '20' };
    return [
      { mastery: 0.9, due: '20' },
      { mastery: 0.4, due: '12' },
      { mastery: 0.8, due: '20' },
      { mastery: 0.5, due: '09' },
    ][place % 5];
  };
  for (const [group, { layer, topics: places }] of groups.entries()) {
    for (const place of places) {
      const made = progress(place, layer, leadsOn(group));
      const { path } = topics[place];
      const lines =
        made && `topic_mastery: ${made.mastery}\nlast_reviewed_at: 2026-03-05\ndue_at: 2026-03-${made.due}`;
      if (lines) await app.write(path, app.read(path).replace('topic_mastery: 0', lines));
    }
  }
  await app.evaluate(async ({ app }, track) => {
    for (const side of [app.workspace.leftSplit, app.workspace.rightSplit]) side.collapse();
    await app.workspace
      .getLeaf()
      .setViewState({ type: 'palee-map', state: { scope: { track } }, active: true });
  }, app.properties(topics[0].path).palee_tracks[0]);
  await app.page.locator('[aria-busy=false] .palee-map-card[data-state=due]').first().waitFor();
  return app;
}

export default async function course({ open, shoot }) {
  if (!process.env.PALEE_MAP_ROADMAP)
    return void process.stdout.write('map.png is kept: PALEE_MAP_ROADMAP is not set.\n');
  const app = await studied(open, {});
  await app.page.setViewportSize(VIEWPORT);
  await app.page.getByLabel('Zoom to fit').click();
  await shoot(app, 'map');
}
