// Scripts can reach the core through the plugin, so what a release exported stays.
import { expect, test } from 'vitest';
import { openObsidian } from '../host/index.js';

/** Add to it at each release, and never take from it. */
const RELEASED = `addToSession adopt adoptionLines adoptionRows assess checkPatterns checkSchema checkVault
  checkpointSession courseMap createTopic depend draft endSession enterDataFolder exportRoadmap find folderAt goalPath
  hasTopics history importRoadmap importRows isRoadmap isSetAside leaveDataFolder loadSettings mapFocus markKnown
  prepareFind previewAdoption previewAssessment previewDepend previewImport previewImportOf previewRepair
  previewUnadopt previewUndo progress readBlock readReply rebuildSessionIndex recover refresh repair retractReview
  review reviewCard roadmapFiles saveRoadmap scopeChoices searchMap sessionDesk sessionOpening sessions setPaused
  settleDraft startSession suggestFolders suggestTopics today topicAt topicFolder touch unadopt undo useSettings`;

test('every released call is still there, and those that no shell makes still work', async () => {
  const files = { 'a.md': '---\npalee_id: T-a\npalee_schema: 1\n---\n', 'z.yaml': 'topics: []\n' };
  const app = await openObsidian({ files });
  const found = await app.evaluate(
    ({ plugin }, names) =>
      plugin.core.run(async (palee) => {
        await palee.review({ topic: 'T-a', grade: '4' });
        const early = await palee.review({ topic: 'T-a', grade: '5' });
        return {
          missing: names.filter((name) => typeof palee[name] !== 'function'),
          files: await palee.roadmapFiles(),
          card: JSON.stringify(await palee.reviewCard('T-a', false)),
          retracted: (await palee.retractReview(early.logged_as)).exit_code,
        };
      }),
    RELEASED.split(/\s+/),
  );
  expect(found).toEqual({
    missing: [],
    files: ['z.yaml', 'a.md'],
    card: expect.stringContaining('"a.md"'),
    retracted: 0,
  });
});
