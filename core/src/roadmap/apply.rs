//! Importing a roadmap: a preview, then the write.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::import::Importer;
use super::namesakes::of_other_courses;
use super::past::Past;
use super::report::{exit_code_of, refusal_of};
use super::revision::{ImportOptions, archive};
use super::snapshot::Snapshot;
use super::{
    ImportCounts, ImportFate, ImportPreview, ImportRow, Resolution, Roadmap, Target, read_in_slices, targets,
};
use crate::base::problem::{Code, Problem, Result};
use crate::topic::TopicId;
use crate::vault::Phase;
use crate::workspace::{LastPreview, Planned, Planner, PreviewId, Receipt, Workspace, page};
use crate::write::OperationKind;

const STUBS_PER_PAUSE: usize = 100;
const PATHS_PER_PAUSE: usize = 2_000;
const DRAFT_HINT: &str =
    " To make a roadmap of an outline, a table or looser YAML: palee draft FILE > roadmap.yaml";

/// What importing remembers between calls.
#[derive(Default)]
pub struct Import(LastPreview<Previewed>);

struct Previewed {
    roadmap: Rc<Roadmap>,
    options: ImportOptions,
    rows: Rc<RefCell<Vec<ImportRow>>>,
}

impl Import {
    /// Of a roadmap and nothing else. `file_name` is None for pasted text. One that cannot be made out is an error.
    pub async fn preview(
        &self,
        workspace: &Workspace,
        file_name: Option<&str>,
        bytes: &[u8],
        options: ImportOptions,
    ) -> Result<ImportPreview> {
        let roadmap =
            read_in_slices(workspace, file_name, bytes).await.map_err(|problem| match &problem.hint {
                Some(hint) if problem.code == Code::NoRoadmap => {
                    Problem { hint: Some([hint, DRAFT_HINT].concat()), ..problem }
                }
                _ => problem,
            })?;
        let is_loose = roadmap.is_loose;
        let mut preview = self.preview_roadmap(workspace, roadmap, options).await?;
        preview.summary.extend(is_loose.then_some(DRAFT_HINT));
        Ok(preview)
    }

    pub async fn preview_roadmap(
        &self,
        workspace: &Workspace,
        roadmap: Roadmap,
        options: ImportOptions,
    ) -> Result<ImportPreview> {
        let typed = Rc::new(roadmap);
        let (resolution, rows) = workspace
            .preview(async |plan| {
                workspace.refresh_quietly().await?;
                let roadmap = with_entries(workspace, &typed);
                let resolution = match_to_vault(workspace, &roadmap, options).await?;
                let rows = match resolution.errors.is_empty() {
                    true => plan_entries(workspace, plan, &roadmap, &resolution, options).await?,
                    false => Vec::new(),
                };
                Ok((resolution, Rc::new(RefCell::new(rows))))
            })
            .await?;
        let id = self
            .0
            .keep(workspace, Previewed { roadmap: Rc::clone(&typed), options, rows: Rc::clone(&rows) })
            .await?;
        Ok(ImportPreview::of(id, &typed.title, resolution, &rows.borrow(), &workspace.curriculum()))
    }

    /// Lists among the rows of the last preview those that the learner has unticked, each at its place.
    pub fn with_left_out(
        &self,
        mut preview: ImportPreview,
        left_out: Vec<(usize, ImportRow)>,
    ) -> ImportPreview {
        (preview.total, preview.counts.left_out) = (preview.total + left_out.len(), left_out.len());
        if let Some(last) = self.0.last() {
            let (mut others, mut rows) = (last.rows.take().into_iter(), Vec::new());
            for (place, row) in left_out {
                rows.extend(others.by_ref().take(place.saturating_sub(rows.len())));
                rows.push(row);
            }
            rows.extend(others);
            last.rows.replace(rows);
        }
        preview
    }

    /// Rows of the last preview, or of the import that followed it. No `fates` means all.
    pub fn rows(&self, fates: &[ImportFate], start: usize, count: usize) -> Vec<ImportRow> {
        let is_wanted = |row: &&ImportRow| fates.is_empty() || fates.contains(&row.fate);
        self.0
            .last()
            .map_or_else(Vec::new, |last| page(last.rows.borrow().iter().filter(is_wanted), start, count))
    }

    /// Validates and plans the previewed roadmap again, from fresh reads. Each topic stands or falls alone.
    pub async fn apply(&self, workspace: &Workspace, preview: PreviewId) -> Result<Receipt> {
        let previewed = self.0.named(preview)?;
        let title = &previewed.roadmap.title;
        let planner = async |plan: &Planner| {
            plan.one_by_one();
            workspace.reread_all(|_, _| {}).await?;
            let roadmap = with_entries(workspace, &previewed.roadmap);
            let resolution = match_to_vault(workspace, &roadmap, previewed.options).await?;
            if let Some(refusal) = refusal_of(&resolution) {
                return Err(refusal.hint(resolution.errors[0].to_string()));
            }
            let rows = plan_entries(workspace, plan, &roadmap, &resolution, previewed.options).await?;
            Ok(Planned { label: format!("Import {title}"), found: rows })
        };
        let (mut done, mut rows) = workspace.change(OperationKind::Import, planner).await?;
        for row in &mut rows {
            done.failures.remove(&row.path).into_iter().for_each(|problem| row.fail(problem));
        }

        let tally = ImportCounts::of(&rows).in_words(["created", "updated", "archived", "failed"]);
        let mut receipt = done.receipt(format!("Imported {title}: {tally}"));
        receipt.problems.extend(rows.iter().filter_map(|row| row.problem.as_deref().cloned()));
        receipt.exit_code = exit_code_of(&rows);
        previewed.rows.replace(rows);
        Ok(receipt)
    }
}

/// A list of links means whichever notes have those names now.
fn with_entries(workspace: &Workspace, roadmap: &Rc<Roadmap>) -> Rc<Roadmap> {
    roadmap.with_links_resolved(&workspace.index()).map_or_else(|| Rc::clone(roadmap), Rc::new)
}

async fn match_to_vault(
    workspace: &Workspace,
    roadmap: &Roadmap,
    options: ImportOptions,
) -> Result<Resolution> {
    let paths: Vec<_> = roadmap.entries.iter().flat_map(|entry| &entry.path).collect();
    let (pacer, mut real_paths) = (workspace.pacer(), Vec::new());
    for some in paths.chunks(PATHS_PER_PAUSE) {
        pacer.checkpoint().await?;
        real_paths.extend(workspace.real_paths(some).await?);
    }
    let mut past = Past::of(workspace, roadmap).await?;
    past.is_overruled = options.restore_prerequisites;
    workspace.checkpoint(Phase::Preparing, 0, paths.len()).await?;
    let vault = Snapshot::of(&workspace.index());
    let mut resolution = targets::resolve(roadmap, &vault, &past, real_paths.clone(), pacer).await?;
    // Only then is the history worth reading.
    if !resolution.revision.dropped.is_empty() {
        past.is_namesakes = of_other_courses(workspace, &roadmap.title, &resolution.revision.listed).await?;
        if resolution.revision.dropped.iter().any(|&topic| past.is_namesakes.get(topic) == Some(&true)) {
            resolution = targets::resolve(roadmap, &vault, &past, real_paths.clone(), pacer).await?;
        }
    }
    if !resolution.revision.gains.is_empty() {
        let mut is_gaining = vec![false; workspace.curriculum().topics().len()];
        resolution.revision.gains.iter().for_each(|&(topic, _)| is_gaining[topic] = true);
        past.read_prerequisites(workspace, &is_gaining).await?;
        if resolution.revision.gains.iter().any(|&(topic, needed)| past.gave(topic, needed)) {
            resolution = targets::resolve(roadmap, &vault, &past, real_paths, pacer).await?;
        }
    }
    if resolution.errors.is_empty() {
        let warnings = resolution.revision.warnings(&workspace.curriculum(), options, workspace.host().shell);
        resolution.warnings.splice(..0, warnings);
    }
    Ok(resolution)
}

fn titles_by_id(workspace: &Workspace, roadmap: &Roadmap, targets: &[Target]) -> HashMap<TopicId, String> {
    let curriculum = workspace.curriculum();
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

/// Gives a row for each entry, in the order of the track, and then one for each topic that is archived.
async fn plan_entries(
    workspace: &Workspace,
    plan: &Planner<'_>,
    roadmap: &Roadmap,
    Resolution { targets, revision, .. }: &Resolution,
    options: ImportOptions,
) -> Result<Vec<ImportRow>> {
    let importer = Importer {
        track: &roadmap.title,
        default_difficulty: workspace.settings().default_difficulty,
        headings: workspace.shared_headings().await,
    };
    let (new, existing): (Vec<_>, Vec<_>) =
        (0..targets.len()).partition(|&entry| targets[entry].new_in.is_some());
    let mut rows = vec![None; targets.len()];

    workspace.let_shell_paint().await?;
    let titles = titles_by_id(workspace, roadmap, targets);
    workspace.let_shell_paint().await?;
    let files: Vec<_> = existing.iter().map(|&entry| workspace.file_at(&targets[entry].path)).collect();
    plan.open_each(&files, Phase::Preparing, |number, file| {
        let entry = existing[number];
        rows[entry]
            .insert(importer.update(&roadmap.entries[entry], &targets[entry], file))
            .name_prerequisites(&targets[entry], &titles);
    })
    .await?;

    let folders: Vec<_> = new.iter().filter_map(|&entry| targets[entry].new_in.as_deref()).collect();
    let notes = plan.new_notes(&folders).await?;
    for (done, stubs) in new.chunks(STUBS_PER_PAUSE).enumerate() {
        workspace.checkpoint(Phase::Preparing, done * STUBS_PER_PAUSE, new.len()).await?;
        for &entry in stubs {
            let row = importer.create(&roadmap.entries[entry], &targets[entry], &notes);
            rows[entry].insert(row).name_prerequisites(&targets[entry], &titles);
        }
    }
    let mut rows: Vec<_> = roadmap.in_order().into_iter().filter_map(|entry| rows[entry].take()).collect();

    let curriculum = workspace.curriculum();
    let dropped = if options.archive_dropped { revision.archivable(&curriculum) } else { Vec::new() };
    let files = workspace.files_at(dropped.iter().map(|topic| &topic.path));
    plan.open_each(&files, Phase::Preparing, |number, file| rows.push(archive(dropped[number], file)))
        .await?;
    Ok(rows)
}
