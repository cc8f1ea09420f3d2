//! The record of FSRS weights that were fitted to the learner. Each device writes its own, and all read the best.

use super::Workspace;
use crate::base::fingerprint::Fingerprint;
use crate::base::problem::Result;
use crate::index::RecordKind;
use crate::note::{Note, decode};
use crate::schedule::Model;
use crate::vault::FileInfo;

#[derive(Default)]
pub struct Weights {
    pub model: Model,
    /// How many reviews there were to learn from at the last fit.
    pub reviews: usize,
}

impl Weights {
    fn read(bytes: &[u8]) -> Option<Self> {
        let note = decode(bytes).and_then(Note::parse).ok()?;
        note.property(RecordKind::WEIGHTS_KEY)?.number().filter(|version| *version == 1.0)?;
        let weights: Option<Vec<_>> =
            note.property("weights")?.items().iter().map(|it| it.parse().ok()).collect();
        Some(Self { model: Model::new(&weights?)?, reviews: note.property("reviews")?.number()? as usize })
    }

    fn text(&self) -> String {
        let weights: Vec<_> = self.model.weights().iter().map(f32::to_string).collect();
        format!(
            "---\n{}: 1\nreviews: {}\nweights: [{}]\n---\n\
             How quickly you forget, as FSRS weights. Without this file, PALEE fits them again.\n",
            RecordKind::WEIGHTS_KEY,
            self.reviews,
            weights.join(", ")
        )
    }
}

impl Workspace {
    pub(super) async fn weight_files(&self) -> Result<Vec<FileInfo>> {
        self.records_in(RecordKind::WEIGHTS_FOLDER, RecordKind::Weights, RecordKind::is_weights).await
    }

    /// Those fitted to the most reviews. A damaged record is passed over, since a fit brings it back.
    pub(super) async fn best_weights(&self, files: &[FileInfo]) -> Result<Weights> {
        let mut found = Vec::new();
        for file in files {
            found.extend(self.read_own(&file.path).await?.as_deref().and_then(Weights::read));
        }
        Ok(found.into_iter().max_by_key(|weights| weights.reviews).unwrap_or_default())
    }

    pub async fn save_weights(&self, weights: &Weights) -> Result<()> {
        let name = format!("weights-{}.md", &Fingerprint::of(self.host().identity()).short()[..8]);
        let file = self.settings().shared_folder().join(RecordKind::WEIGHTS_FOLDER).join(&name);
        self.change_records(async |writer| writer.write(&file, weights.text().as_bytes()).await).await
    }
}
