//! Setting, listing and removing exams.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::store::Stored;
use super::{Exam, ExamReport, Exams};
use crate::base::calendar::{Day, NotADay};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{excerpt, one_line};
use crate::base::wording;
use crate::index::{Scope, ScopeEdit};
use crate::quiz::Subject;
use crate::study::minutes::parse_minutes;
use crate::vault::Shell;
use crate::workspace::Workspace;

pub const USUAL_MINUTES: u32 = 30;
const MOST_DAYS_AHEAD: i64 = 3_653;

/// As it was typed. What is left out stays as the exam has it.
#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct ExamRequest {
    pub name: String,
    pub on: Option<String>,
    pub minutes: Option<String>,
    pub scope: Option<Scope>,
    /// The name that the exam has had so far, if it may be another.
    pub was: Option<String>,
    /// When its preparation began, for an exam that is set again after its removal.
    pub since: Option<Day>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ExamPreview {
    pub exam: ExamReport,
    /// Set if another exam of that name would be replaced.
    pub replaces: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ExamReceipt {
    pub message: String,
    pub exam: ExamReport,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ExamList {
    /// Today or ahead, the nearest first.
    pub exams: Vec<ExamReport>,
    pub past: Vec<Exam>,
    pub problems: Vec<Problem>,
}

pub async fn preview_exam(workspace: &Workspace, request: &ExamRequest) -> Result<ExamPreview> {
    workspace.refresh_quietly().await?;
    let stored = Stored::read(workspace).await?;
    let exam = request.exam(workspace, &stored).await?;
    let is_other = |other: &&Exam| request.was.as_ref().is_none_or(|was| !other.is_named(was));
    let replaced = stored.named(&exam.name).filter(is_other).filter(|other| other.on >= workspace.today());
    let replaces = replaced.map(|other| format!("This replaces {} on {}.", excerpt(&other.name), other.on));
    Ok(ExamPreview { exam: report(workspace, &stored, request, exam).await?, replaces })
}

pub async fn set_exam(workspace: &Workspace, request: &ExamRequest) -> Result<ExamReceipt> {
    // Before the lock, so that a bad request writes nothing at all.
    let report = preview_exam(workspace, request).await?.exam;
    let consequences = consequences(workspace, request, &report.exam).await?;
    let saving = workspace.change_records(async |writer| {
        let stored = Stored::read(workspace).await?;
        let old: Vec<_> = stored.exams.iter().filter(|old| request.replaces(old)).collect();
        stored.replace(workspace, writer, &old, &report.exam).await
    });
    saving.await?;
    let message =
        format!("{} is {}, on {}.{consequences}", excerpt(&report.exam.name), report.when, report.exam.on);
    Ok(ExamReceipt { message, exam: report })
}

/// Gives what to tell the learner.
pub async fn remove_exam(workspace: &Workspace, name: &str) -> Result<String> {
    workspace.refresh_quietly().await?;
    let stored = Stored::read(workspace).await?;
    // One that cannot be read has a file all the same.
    let exam = match stored.file_of(name) {
        Some(_) => stored.named(name),
        None => Some(exam_named(&stored, name)?),
    };
    if let Some(file) = stored.written_in(name) {
        return Err(Problem::conflict(
            Code::RecordDiffers,
            "The exam's file holds text of yours, so it was kept.",
        )
        .at(&file)
        .hint("Delete the file yourself to remove the exam."));
    }
    workspace.change_records(async |writer| stored.remove(writer, &[name]).await).await?;
    let removed = format!("Removed the exam {}.", excerpt(exam.map_or(name, |exam| &exam.name)));
    Ok(match exam.filter(|exam| exam.on >= workspace.today() && workspace.host().shell == Shell::Terminal) {
        Some(exam) => format!("{removed} To set it again: {}", exam.command(workspace)),
        None => removed,
    })
}

/// For the vault check: the exams that cannot be read, that two devices set, or whose topics are gone.
pub async fn check_exams(workspace: &Workspace) -> Result<Vec<Problem>> {
    let (stored, curriculum) = (Stored::read(workspace).await?, workspace.curriculum());
    let mut problems = stored.unreadable.clone();
    for (rival, file) in &stored.rivals {
        let is_ahead = |holds: &&Exam| holds.on.max(rival.on) >= workspace.today();
        let Some(holds) = stored.named(&rival.name).filter(is_ahead) else { continue };
        let [taken, left] = [holds, rival].map(|exam| {
            let on = if holds.scope == rival.scope {
                String::new()
            } else {
                format!(" on {}", exam.scope_in_words())
            };
            format!("{} with {} a day{on}", exam.on, wording::minutes(exam.minutes.into()))
        });
        let message = format!(
            "The exam {} was set on two devices. {taken} holds, and not {left}.",
            excerpt(&holds.name)
        );
        problems.push(
            Problem::invalid(Code::BadExamRecord, message).at(file).hint("Set it again to settle that."),
        );
    }
    for exam in stored.exams.iter().filter(|exam| exam.on >= workspace.today()) {
        workspace.gather(&exam.scope).await?;
        problems.extend(exam.scope.members_and_slips(&curriculum).1.into_iter().map(|slip| Problem {
            message: format!("The exam {} has lost topics. {}", excerpt(&exam.name), slip.message),
            path: stored.file_of(&exam.name),
            ..slip.hint(exam.how_to_mend(workspace, &curriculum))
        }));
    }
    Ok(problems)
}

/// What a quiz on the exam is about.
pub async fn exam_subject(workspace: &Workspace, name: &str) -> Result<Subject> {
    workspace.refresh_quietly().await?;
    let scope = exam_named(&Stored::read(workspace).await?, name)?.scope.clone();
    Ok(Subject { name: None, scope, is_stored: true })
}

fn exam_named<'a>(stored: &'a Stored, name: &str) -> Result<&'a Exam> {
    stored.named(name).ok_or_else(|| {
        let hint = match &stored.exams[..] {
            [] => "None is set.".to_owned(),
            exams => format!("There is: {}.", wording::listing(exams.iter().map(|exam| &*exam.name))),
        };
        Problem::usage(Code::NoSuchExam, format!("There is no exam \"{}\".", excerpt(name))).hint(hint)
    })
}

pub async fn list_exams(workspace: &Workspace) -> Result<ExamList> {
    let (curriculum, memories) = (workspace.refresh().await?, workspace.memories().await?);
    let Stored { exams, unreadable, .. } = Stored::read(workspace).await?;
    let (past, ahead) = exams.into_iter().partition(|exam| exam.on < workspace.today());
    let all: Vec<_> = (0..curriculum.topics().len()).collect();
    let exams =
        Exams::among(ahead, workspace, &curriculum, &memories).await?.reports(workspace, &all).await?;
    Ok(ExamList { exams, past, problems: unreadable })
}

/// After a folder or a hub note has been renamed or moved, has the exams that lie ahead follow it.
pub async fn follow_folder(workspace: &Workspace, from: &str, to: &str) -> Result<()> {
    let stored = Stored::read(workspace).await?;
    for old in stored.exams.iter().filter(|exam| exam.on >= workspace.today()) {
        let scope = workspace.edit_scope(&old.scope, ScopeEdit::Follow { from: from.into(), to: to.into() });
        if scope != old.scope {
            let exam = Exam { scope, ..old.clone() };
            workspace
                .change_records(async |writer| stored.replace(workspace, writer, &[old], &exam).await)
                .await?;
        }
    }
    Ok(())
}

/// Beside the other exams, with which it shares the time.
async fn report(
    workspace: &Workspace,
    stored: &Stored,
    request: &ExamRequest,
    exam: Exam,
) -> Result<ExamReport> {
    let (curriculum, memories) = (workspace.curriculum(), workspace.memories().await?);
    let others = stored.exams.iter().filter(|other| !request.replaces(other)).cloned();
    let exams =
        Exams::among(others.chain([exam.clone()]).collect(), workspace, &curriculum, &memories).await?;
    let place = exams.ahead.iter().position(|ahead| ahead.exam == exam).ok_or_else(|| is_past(exam.on))?;
    exams.prospects(workspace).await?.report(place).await
}

/// What setting `exam` does that was not asked for, as sentences that each begin with a space.
async fn consequences(workspace: &Workspace, request: &ExamRequest, exam: &Exam) -> Result<String> {
    let (curriculum, memories) = (workspace.curriculum(), workspace.memories().await?);
    let (before, mut words) = (Stored::read(workspace).await?.exams, String::new());
    let (names, is_ahead) = (exam.scope.names(), |other: &&Exam| other.on >= workspace.today());
    let loses_names = |old: &&Exam| old.scope.names().iter().any(|name| !names.contains(name));
    if let Some(old) = before.iter().filter(is_ahead).filter(|old| request.replaces(old)).find(loses_names) {
        words += &format!(" It is now on {}, in place of {}.", exam.scope_in_words(), old.scope_in_words());
    }
    let mut after: Vec<_> =
        before.iter().filter(is_ahead).filter(|other| !request.replaces(other)).cloned().collect();
    if after.is_empty() {
        return Ok(words);
    }
    after.push(exam.clone());
    let before = Exams::among(before, workspace, &curriculum, &memories).await?;
    let after = Exams::among(after, workspace, &curriculum, &memories).await?;
    let (before, after) = (before.prospects(workspace).await?, after.prospects(workspace).await?);
    let is_set_back = |other: &&Exam| *other != exam && before.those(true).any(|was| was == *other);
    let set_back: Vec<_> = after.those(false).filter(is_set_back).map(|other| &*other.name).collect();
    if !set_back.is_empty() {
        words += &format!(
            " That puts {} off track, since exams share their minutes.",
            wording::listing(set_back.into_iter())
        );
    }
    Ok(words)
}

impl ExamRequest {
    fn replaces(&self, exam: &Exam) -> bool {
        exam.is_named(&self.name) || self.was.as_ref().is_some_and(|was| exam.is_named(was))
    }

    async fn exam(&self, workspace: &Workspace, stored: &Stored) -> Result<Exam> {
        let (name, today) = (one_line(&self.name), workspace.today());
        if name.is_empty() {
            return Err(Problem::usage(Code::BadRequest, "The exam needs a name."));
        }
        let old = stored.named(self.was.as_ref().unwrap_or(&name));
        let on = match (&self.on, old) {
            (Some(typed), _) => parse_day(typed)?,
            (None, Some(old)) => old.on,
            (None, None) => return Err(Problem::usage(Code::BadDay, "The exam needs a day.")),
        };
        match on.days_since(today) {
            ..0 => return Err(is_past(on)),
            0..=MOST_DAYS_AHEAD => {}
            _ => return Err(Problem::usage(Code::BadDay, format!("{on} is more than ten years away."))),
        }
        let minutes = self.minutes.as_deref().map(parse_minutes).transpose()?;
        let scope = self.scope.as_ref().or(old.map(|old| &old.scope)).cloned().unwrap_or_default();
        // A goal's topics leave it as they are mastered, and an exam asks about those too.
        let scope = Scope { goal: None, ..scope };
        if scope.names().iter().any(|it| it.name.trim().is_empty()) {
            return Err(Problem::usage(Code::BadRequest, "A track, folder or tag of the exam has no name."));
        }
        workspace.gather(&scope).await?;
        if scope.members(&workspace.curriculum())?.is_empty() {
            let hint = match scope.names().is_empty() {
                true => "Adopt some notes first.",
                false => "A topic must match every part that is given, such as track, folder and tag.",
            };
            return Err(Problem::usage(Code::NoTopics, "The exam would hold no topic.").hint(hint));
        }
        let since = self.since.or(old.filter(|old| old.on >= today).map(|old| old.since));
        Ok(Exam {
            name,
            on,
            minutes: minutes.or(old.map(|old| old.minutes)).unwrap_or(USUAL_MINUTES),
            scope,
            since: since.map_or(today, |since| since.min(today)),
            revision: 0,
        })
    }
}

fn parse_day(typed: &str) -> Result<Day> {
    Day::parse(typed).map_err(|fault| {
        let message = match fault {
            NotADay::Ambiguous => format!("In \"{}\", the month could come first or second.", excerpt(typed)),
            NotADay::Unreadable => format!("\"{}\" is not a day.", excerpt(typed)),
        };
        Problem::usage(Code::BadDay, message).hint("Write it as YYYY-MM-DD.")
    })
}

fn is_past(day: Day) -> Problem {
    Problem::usage(Code::BadDay, format!("{day} has passed.")).hint("Choose today or a later day.")
}
