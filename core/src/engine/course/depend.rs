//! Editing a topic's prerequisites: a preview, then the write.

use crate::course::{DependPreview, DependRequest, Rewiring};
use crate::engine::unwritable::Unwritable;
use crate::engine::{Engine, Receipt};
use crate::note::Note;
use crate::problem::{Problem, Result};
use crate::write::{Edit, OperationKind, Plan};

impl Engine {
    pub async fn preview_depend(&self, request: &DependRequest) -> Result<DependPreview> {
        self.save_editors().await?;
        Ok(self.plan_depend(request).await?.1)
    }

    pub async fn depend(&self, request: &DependRequest) -> Result<Receipt> {
        let planner = async || {
            let (edit, preview) = self.plan_depend(request).await?;
            let label = format!("Edit the prerequisites of {}", preview.topic.title);
            Ok((Plan::all_or_nothing(OperationKind::Prerequisites, label, Vec::from_iter(edit)), preview))
        };
        let (outcome, preview) = self.change(planner).await?;
        Ok(Receipt::new(preview.summary, outcome.whole()?))
    }

    async fn plan_depend(&self, request: &DependRequest) -> Result<(Option<Edit>, DependPreview)> {
        let curriculum = self.refresh_quietly().await?;
        let resolve = async |typed: &str| self.resolve_topic(&curriculum, typed).await;
        let number = resolve(&request.topic).await?;
        let path = &curriculum.topics()[number].path;
        let here = |problem: Problem| problem.at(path);
        let text = self.read_note(path).await?;
        let note = Note::parse(&text).map_err(here)?;
        let mut rewiring = Rewiring::new(&curriculum, number, &note).map_err(here)?;
        for typed in &request.remove {
            if !rewiring.remove_spelled(typed) {
                rewiring.remove(resolve(typed).await?)?;
            }
        }
        for typed in &request.add {
            rewiring.add(resolve(typed).await?)?;
        }
        let edited = rewiring.edit().map_err(here)?;
        let preview = rewiring.preview(&edited);
        let edit = Edit::change(path, &note, edited);
        let files = self.files_at(edit.iter().map(|edit| &edit.path));
        let unwritable = Unwritable::among(self, &files).await?;
        files.iter().try_for_each(|file| unwritable.refuse(file))?;
        Ok((edit, preview))
    }
}
