//! An exam's scope in words, and as the command that sets it.

use super::Exam;
use crate::base::text::excerpt;
use crate::index::{Curriculum, Scope, ScopeName, ScopePart};
use crate::vault::Shell;
use crate::workspace::Workspace;

impl Exam {
    /// `the folder Biology or Chemistry, with the tag exam`.
    pub(super) fn scope_in_words(&self) -> String {
        let names = self.scope.names();
        let part = |names: &[ScopeName]| {
            let listed: Vec<_> = names.iter().map(|it| excerpt(&it.name)).collect();
            // Different properties must all fit, and the values of one need not.
            let joint = if names[0].part == ScopePart::Where { ", " } else { " or " };
            format!("the {} {}", names[0].part.noun(), listed.join(joint))
        };
        let parts: Vec<_> = names.chunk_by(|a, b| a.part == b.part).map(part).collect();
        if parts.is_empty() { "every topic".to_owned() } else { parts.join(", with ") }
    }

    /// The command that sets it as it is.
    pub(super) fn command(&self, workspace: &Workspace) -> String {
        let (on, minutes) = (self.on.to_string(), self.minutes.to_string());
        set_command(
            workspace,
            "exam set {NAME} --on {DAY} --minutes {N}",
            &[&self.name, &on, &minutes],
            &self.scope.names(),
        )
    }

    /// For a scope with a name that no longer fits any topic.
    pub(super) fn how_to_mend(&self, workspace: &Workspace, curriculum: &Curriculum) -> String {
        if workspace.host().shell != Shell::Terminal {
            return "Change the exam, and choose its topics again.".to_owned();
        }
        let mut names = self.scope.names();
        for name in &mut names {
            let mut alone = Scope { gathered: self.scope.gathered.clone(), ..Scope::default() };
            alone.add(name.clone());
            // The command shows a placeholder for an empty value.
            if alone.members(curriculum).is_err() {
                name.name.clear();
            }
        }
        format!(
            "To say where its topics are now: {}",
            set_command(workspace, "exam set {NAME}", &[&self.name], &names)
        )
    }
}

fn set_command(workspace: &Workspace, start: &str, values: &[&str], names: &[ScopeName]) -> String {
    let option = |name: &ScopeName| {
        format!(" --{} {{{}}}", flag(name.part), name.part.noun().to_uppercase().replace(" NOTE", ""))
    };
    let values: Vec<_> = values.iter().copied().chain(names.iter().map(|name| &*name.name)).collect();
    workspace.command(&format!("{start}{}", names.iter().map(option).collect::<String>()), &values)
}

fn flag(part: ScopePart) -> &'static str {
    match part {
        ScopePart::Where => "where",
        ScopePart::LinkedFrom => "linked-from",
        other => other.noun(),
    }
}
