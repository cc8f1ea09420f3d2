//! Puts originals back from the journal, last first, without overwriting what someone wrote since.

use super::damage::{damage_in, set_aside};
use super::journal::{Journal, Mark, Step};
use super::replace::{prune_folders, replace, replacement};
use super::{Action, Edit, Lock};
use crate::base::limits;
use crate::base::problem::{Code, Problem, ProblemKind, Result};
use crate::vault::{Fault, Phase, Progress, Vault};

#[derive(Debug, PartialEq)]
pub enum State {
    Before,
    After,
    /// Holds what is left of the note.
    CutOff(Vec<u8>),
    /// Someone else has written, moved or removed it.
    Foreign,
}

/// How each note stands. Once a rollback has begun, what was being written may be the original.
pub async fn states(vault: &dyn Vault, steps: &[Step<Edit>], rolling_back: bool) -> Vec<Result<State>> {
    let paths: Vec<_> = steps.iter().map(|step| &step.edit.path).collect();
    let state = |(step, read): (&Step<Edit>, _)| match read {
        Ok(now) if now == step.original => Ok(State::Before),
        Ok(now) if now == step.result => Ok(State::After),
        Ok(Some(now)) => {
            let begins =
                |whole: &Option<Vec<u8>>| whole.as_ref().is_some_and(|whole| whole.starts_with(&now));
            let is_cut_off =
                begins(&step.result) || ((rolling_back || now.is_empty()) && begins(&step.original));
            Ok(if is_cut_off { State::CutOff(now) } else { State::Foreign })
        }
        Ok(None) | Err(Fault::TooLarge) => Ok(State::Foreign),
        Err(fault) => Err(fault.explain("read", &step.edit.path)),
    };
    steps.iter().zip(vault.read(&paths, limits::FILE_BYTES).await).map(state).collect()
}

#[derive(Default)]
pub struct RolledBack {
    pub restored: usize,
    /// Of those restored, the notes that were cut off.
    pub mended: usize,
    /// The notes that someone has written since, or that may not be written.
    pub left: Vec<Problem>,
    /// Slices that are damaged, and the notes that could not be restored from them.
    pub damage: Vec<Problem>,
}

impl RolledBack {
    pub fn remarks(mut self) -> Vec<Problem> {
        self.damage.append(&mut self.left);
        self.damage
    }
}

/// Restores all that it can. An error means that some note is not restored, and the journal must stay.
pub async fn roll_back(
    journal: &Journal<'_>,
    lock: &Lock<'_>,
    may_have_begun: bool,
    is_doomed: impl Fn(&Step<Edit>) -> bool,
) -> Result<RolledBack> {
    // On a full disk the notes matter more. Without the mark, a cut-off original is kept as a file.
    journal.mark(Mark::RollingBack).await.ok();
    let mut rollback = Rollback { journal, outcome: RolledBack::default(), failure: None };
    for (done, path) in journal.slices.iter().rev().enumerate() {
        journal.vault.pause(Progress::new(Phase::RollingBack, done, journal.slices.len())).await;
        lock.keep_alive().await.ok();
        match journal.load(path).await {
            Ok(mut slice) => {
                slice.steps.retain(&is_doomed);
                slice.lost.retain(&is_doomed);
                slice.steps.reverse();
                rollback.restore(&slice.steps, may_have_begun).await;
                match damage_in(journal, path, &slice).await {
                    Ok(damage) => rollback.outcome.damage.extend(damage),
                    Err(problem) => rollback.failure = Some(problem),
                }
            }
            Err(problem) => rollback.failure = Some(problem),
        }
    }
    rollback.failure.map_or(Ok(rollback.outcome), Err)
}

struct Rollback<'a> {
    journal: &'a Journal<'a>,
    outcome: RolledBack,
    failure: Option<Problem>,
}

impl Rollback<'_> {
    async fn restore(&mut self, steps: &[Step<Edit>], may_have_begun: bool) {
        let vault = self.journal.vault;
        let mut pending = Vec::new();
        for (step, state) in steps.iter().zip(states(vault, steps, may_have_begun).await) {
            match state {
                Ok(State::Before) => {}
                Ok(State::After) => pending.push((step, step.result.clone())),
                Ok(State::CutOff(rest)) => pending.push((step, Some(rest))),
                Ok(State::Foreign) => self.leave(step, None).await,
                Err(problem) => self.failure = Some(problem),
            }
        }
        let mut rest = &pending[..];
        while !rest.is_empty() {
            let writes: Vec<_> =
                rest.iter().map(|(s, now)| replacement(&s.edit.path, now, &s.original)).collect();
            let halt = replace(vault, &writes).await.err();
            let done = halt.as_ref().map_or(rest.len(), |halt| halt.done);
            self.outcome.restored += done;
            self.outcome.mended += rest[..done].iter().filter(|(step, now)| *now != step.result).count();
            match halt {
                Some(halt) if halt.problem.kind == ProblemKind::Io => self.failure = Some(halt.problem),
                Some(halt) => self.leave(rest[done].0, Some(halt.problem)).await,
                None => break,
            }
            rest = &rest[done + 1..];
        }
        let created = steps.iter().flat_map(|step| match &step.edit.action {
            Action::Create { folders, .. } => &folders[..],
            _ => &[],
        });
        prune_folders(vault, created).await;
    }

    /// `refusal` is why it could not be written, if that was tried.
    async fn leave(&mut self, step: &Step<Edit>, refusal: Option<Problem>) {
        let (code, mut message) = match refusal.filter(|refusal| refusal.kind != ProblemKind::Conflict) {
            Some(refusal) => (refusal.code, format!("{} It was left as it is.", refusal.message)),
            None => (Code::NoteChanged, "It was changed meanwhile, so it was left as it is.".to_owned()),
        };
        if let Some(original) = &step.original {
            match set_aside(self.journal.vault, &self.journal.id.0, step.edit.path.as_str(), original).await {
                Ok(copy) => message += &format!(" Its original is kept as {copy}."),
                Err(problem) => self.failure = Some(problem),
            }
        }
        self.outcome.left.push(Problem::conflict(code, message).at(&step.edit.path));
    }
}
