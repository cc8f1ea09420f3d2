//! Exporting a course as a roadmap, and keeping a roadmap as a note.

use serde::Serialize;
use tsify::Tsify;

use crate::course::{Export, as_note, in_course_order};
use crate::engine::{Engine, Receipt};
use crate::index::scan::read_each;
use crate::limits;
use crate::note::{Note, decode};
use crate::path::{VaultPath, unportable_name};
use crate::problem::{Problem, Result};
use crate::study::Scope;
use crate::text::{fold, one_line};
use crate::topic::Difficulty;
use crate::vault::Phase;
use crate::write::{Edit, OperationKind, Plan};

#[derive(Debug, Serialize, Tsify)]
pub struct SavedRoadmap {
    pub path: VaultPath,
    pub receipt: Receipt,
}

impl Engine {
    pub async fn export(&self, scope: &Scope) -> Result<Export> {
        self.save_editors().await?;
        let curriculum = self.refresh_quietly().await?;
        let folder = match &scope.folder {
            Some(typed) => self.locate_folder(typed).await?,
            None => VaultPath::root(),
        };
        let scope = Scope { folder: (!folder.is_root()).then(|| folder.to_string()), ..scope.clone() };
        let members = in_course_order(&curriculum, &scope, scope.members(&curriculum)?);
        let Some(first) = members.first().map(|&number| &curriculum.topics()[number]) else {
            return Err(Problem::usage("There are no topics to export."));
        };
        let wanted = scope.track.as_deref().map(|track| fold(track.trim()));
        let track = first.tracks.iter().map(|own| &own.track).find(|own| Some(fold(own)) == wanted);
        let title = track.cloned().unwrap_or_else(|| self.name_of_folder(&folder));

        // The index cannot tell a stated difficulty from the default, which an import would write down.
        let files = self.files_at(members.iter().map(|&number| &curriculum.topics()[number].path));
        let mut stated = Vec::new();
        let visit = |place: usize, bytes: Result<&[u8]>| {
            let note = bytes.and_then(decode).and_then(Note::parse);
            stated.push((members[place], note.ok().and_then(|note| Difficulty::of(&note))));
        };
        read_each(self.vault(), &files, Phase::Reading, visit).await?;
        self.vault().checkpoint(Phase::Preparing, 0, 0).await?;
        Ok(Export::of(title, &curriculum, stated))
    }

    /// Creates a note in `folder` that holds `yaml`, under a name that is free.
    pub async fn save_roadmap(&self, folder: &VaultPath, title: &str, yaml: &str) -> Result<SavedRoadmap> {
        let text = as_note(&format!("{title} roadmap"), yaml);
        if text.len() as u64 > limits::FILE_BYTES {
            return Err(limits::file_too_large());
        }
        let planner = async || {
            self.list().await?;
            let folder = self.locate_folder(if folder.is_root() { "/" } else { folder.as_str() }).await?;
            let names = self.index.borrow().names();
            let (stem, mut copy) = (file_stem(title), 1);
            let mut path = folder.join(&format!("{stem}.md"));
            while names.at(&path).is_some() {
                copy += 1;
                path = folder.join(&format!("{stem} {copy}.md"));
            }
            let edits = vec![Edit::create(&path, None, text, Vec::new())];
            Ok((Plan::all_or_nothing(OperationKind::Create, format!("Save {}", path.stem()), edits), path))
        };
        let (outcome, path) = self.change(planner).await?;
        Ok(SavedRoadmap { receipt: Receipt::new(format!("Saved {path}."), outcome.whole()?), path })
    }
}

/// Without the signs that some system forbids or that break a link.
fn file_stem(title: &str) -> String {
    let plain: String =
        title.chars().take(50).map(|c| if r#"\/:*?"<>|#^[]."#.contains(c) { ' ' } else { c }).collect();
    let stem = one_line(&format!("{plain} roadmap"));
    if unportable_name(&stem).is_some() { "Roadmap".into() } else { stem }
}
