//! Importing a roadmap: a preview, then the write.

use std::collections::HashMap;
use std::rc::Rc;

use super::Obstacles;
use crate::engine::unwritable::Unwritable;
use crate::engine::{Engine, Receipt, page};
use crate::index::scan::read_each;
use crate::limits;
use crate::note::decode;
use crate::path::VaultPath;
use crate::problem::{Problem, ProblemKind, Result};
use crate::roadmap::{
    self, ImportCounts, ImportFate, ImportPreview, ImportRow, Importer, Resolution, Roadmap, Target,
    exit_code_of, refusal_of,
};
use crate::topic::TopicId;
use crate::vault::Phase;
use crate::write::{Edit, OperationKind, Plan};

const STUBS_PER_PAUSE: usize = 100;

impl Engine {
    pub async fn preview_import_of(&self, path: &VaultPath) -> Result<ImportPreview> {
        self.save_editors().await?;
        let missing = || Problem::usage("There is no such file.").at(path);
        let bytes = self.vault().read_file(path, limits::FILE_BYTES).await?.ok_or_else(missing)?;
        let mut preview =
            self.preview_import(Some(path.name()), &bytes).await.map_err(|problem| in_file(problem, path))?;
        for problems in [&mut preview.errors, &mut preview.warnings] {
            *problems = std::mem::take(problems).into_iter().map(|problem| in_file(problem, path)).collect();
        }
        Ok(preview)
    }

    /// `file_name` is None for pasted text. A roadmap that cannot be made out at all is an error.
    pub async fn preview_import(&self, file_name: Option<&str>, bytes: &[u8]) -> Result<ImportPreview> {
        self.import.borrow_mut().forget_preview();
        let roadmap = Rc::new(roadmap::read(file_name, bytes)?);
        self.save_editors().await?;
        self.refresh_quietly().await?;
        let (typed, roadmap) = (Rc::clone(&roadmap), self.with_entries(&roadmap));
        let resolution = self.resolve(&roadmap).await?;
        let mut rows = Vec::new();
        if resolution.errors.is_empty() {
            rows = self.plan_entries(&roadmap, &resolution, |_, _| {}).await?;
        }
        let preview = ImportPreview::of(&roadmap.title, resolution, &rows);
        let pending = &mut *self.import.borrow_mut();
        (pending.roadmap, pending.rows) = (Some(typed), rows);
        Ok(preview)
    }

    /// Rows of the last preview, or of the import that followed it. No `fates` means all.
    pub fn import_rows(&self, fates: &[ImportFate], start: usize, count: usize) -> Vec<ImportRow> {
        page(
            self.import.borrow().rows.iter().filter(|row| fates.is_empty() || fates.contains(&row.fate)),
            start,
            count,
        )
    }

    /// Imports the roadmap of the last preview, validating and planning again from fresh reads.
    pub async fn import_roadmap(&self) -> Result<Receipt> {
        let roadmap =
            self.import.borrow().roadmap.clone().ok_or_else(|| Problem::usage("Choose a roadmap first."))?;
        let planner = async || {
            self.reread_all(|_, _| {}).await?;
            let roadmap = self.with_entries(&roadmap);
            let resolution = self.resolve(&roadmap).await?;
            if let Some(refusal) = refusal_of(&resolution) {
                return Err(refusal.hint(resolution.errors[0].to_string()));
            }
            let (mut edits, mut row_of_group) = (Vec::new(), Vec::new());
            let keep = |row, edit| {
                row_of_group.push(row);
                edits.push(edit);
            };
            let rows = self.plan_entries(&roadmap, &resolution, keep).await?;
            Ok((
                Plan::one_by_one(OperationKind::Import, format!("Import {}", roadmap.title), edits),
                (rows, row_of_group),
            ))
        };
        let (mut outcome, (mut rows, row_of_group)) = self.change(planner).await?;
        for (group, problem) in std::mem::take(&mut outcome.failures) {
            rows[row_of_group[group]].fail(problem);
        }
        let tally = ImportCounts::of(&rows).in_words(["created", "updated", "failed"]);
        let mut receipt = Receipt::new(format!("Imported {}: {tally}", roadmap.title), outcome);
        receipt.problems.extend(rows.iter().filter_map(|row| row.problem.as_deref().cloned()));
        receipt.exit_code = exit_code_of(&rows);
        self.import.borrow_mut().rows = rows;
        Ok(receipt)
    }

    /// A list of links means whichever notes have those names now.
    fn with_entries(&self, roadmap: &Rc<Roadmap>) -> Rc<Roadmap> {
        roadmap.with_links_resolved(&self.index.borrow()).map_or_else(|| Rc::clone(roadmap), Rc::new)
    }

    async fn resolve(&self, roadmap: &Roadmap) -> Result<Resolution> {
        let paths: Vec<_> = roadmap.entries.iter().flat_map(|entry| &entry.path).collect();
        let real_paths = self.vault().real_paths(&paths).await?;
        self.vault().checkpoint(Phase::Preparing, 0, paths.len()).await?;
        let mut resolution = roadmap::resolve(roadmap, &self.index.borrow(), real_paths);
        for (entry, target) in roadmap.entries.iter().zip(&resolution.targets) {
            if self.is_in_data_folder(&target.path) {
                let problem = Problem::invalid("The path lies in PALEE's data folder.");
                resolution.errors.push(entry.fault(entry.lines.path, problem));
            }
        }
        Ok(resolution)
    }

    fn titles_by_id(&self, roadmap: &Roadmap, targets: &[Target]) -> HashMap<TopicId, String> {
        let curriculum = self.index.borrow().curriculum();
        let mut titles: HashMap<_, _> =
            curriculum.topics().iter().map(|topic| (topic.id.clone(), topic.title.clone())).collect();
        for (target, entry) in targets.iter().zip(&roadmap.entries) {
            let title = titles.entry(target.id.clone()).or_insert_with(|| target.path.stem().into());
            // A list of links gives no titles.
            if !entry.title.is_empty() {
                title.clone_from(&entry.title);
            }
        }
        titles
    }

    /// A row for each entry. `keep` gets each edit with the number of its row.
    async fn plan_entries(
        &self,
        roadmap: &Roadmap,
        resolution: &Resolution,
        mut keep: impl FnMut(usize, Edit),
    ) -> Result<Vec<ImportRow>> {
        let importer =
            Importer { track: &roadmap.title, default_difficulty: self.settings().default_difficulty };
        let targets = &resolution.targets;
        let (new, existing): (Vec<_>, Vec<_>) =
            (0..targets.len()).partition(|&entry| targets[entry].new_in.is_some());
        let files = self.files_at(existing.iter().map(|&entry| &targets[entry].path));
        let unwritable = Unwritable::among(self, &files).await?;
        let new_in = |entry: usize| targets[entry].new_in.as_deref().unwrap_or_default();
        let folders: Vec<_> = new.iter().map(|&entry| new_in(entry)).collect();
        let obstacles = Obstacles::for_folders(self, &folders).await?;
        let titles = self.titles_by_id(roadmap, targets);
        let mut rows = vec![None; targets.len()];
        let mut plan = |entry: usize, text: Option<Result<&str>>, refusal: Option<Problem>| {
            let (mut row, edit) = importer.plan(&roadmap.entries[entry], &targets[entry], text);
            match (edit, refusal) {
                (Some(_), Some(refusal)) => row.fail(refusal),
                (Some(edit), None) => keep(entry, edit),
                (None, _) => {}
            }
            row.name_prerequisites(&titles);
            rows[entry] = Some(row);
        };
        let update = |place: usize, read: Result<&[u8]>| {
            let refusal = unwritable.refuse(&files[place]).err();
            plan(existing[place], Some(read.and_then(decode)), refusal);
        };
        read_each(self.vault(), &files, Phase::Preparing, update).await?;
        for (done, stubs) in new.chunks(STUBS_PER_PAUSE).enumerate() {
            self.vault().checkpoint(Phase::Preparing, done * STUBS_PER_PAUSE, new.len()).await?;
            for &entry in stubs {
                plan(entry, None, obstacles.refuse(&targets[entry].path, new_in(entry)).err());
            }
        }
        Ok(rows.into_iter().flatten().collect())
    }
}

/// Only what has a line is about the roadmap's own text.
fn in_file(problem: Problem, path: &VaultPath) -> Problem {
    let is_about_it =
        problem.path.is_none() && (problem.line.is_some() || problem.kind == ProblemKind::Usage);
    if is_about_it { problem.at(path) } else { problem }
}
