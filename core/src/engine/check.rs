//! The vault check.

use std::collections::{HashMap, HashSet};

use super::Engine;
use super::unwritable::Unwritable;
use crate::index::scan::read_each;
use crate::note::{Note, decode};
use crate::problem::Result;
use crate::validate::{CheckReport, Finding, Rule, SchemaReport, check_note, check_relations};
use crate::vault::Phase;

impl Engine {
    pub async fn check_schema(&self) -> Result<SchemaReport> {
        self.reread_all(|_, _| {}).await?;
        Ok(SchemaReport::of(&self.index.borrow()))
    }

    /// With `strict`, warnings fail the check too.
    pub async fn check_vault(&self, strict: bool) -> Result<CheckReport> {
        let mut findings = Vec::new();
        self.reread_all(|path, text| findings.extend(check_note(path, text))).await?;
        let curriculum = self.index.borrow().curriculum();
        let topics = self.files_at(curriculum.topics().iter().map(|topic| &topic.path));
        let unwritable = Unwritable::among(self, &topics).await?;
        let linked = topics.iter().filter_map(|topic| unwritable.refuse_outside(topic).err());
        findings.extend(linked.map(|problem| Finding::error(Rule::OutsideVault, problem)));
        findings.extend(self.check_sessions(&curriculum).await?);
        findings.extend(self.relation_findings().await?);

        let index = self.index.borrow();
        // Topics that are not even text were never shown to `check_note`.
        let seen: HashSet<_> = findings
            .iter()
            .filter(|finding| finding.rule == Rule::BrokenTopic)
            .map(|finding| finding.problem.path.clone())
            .collect();
        let unseen = index.broken().filter(|(_, problem)| !seen.contains(&problem.path));
        findings.extend(unseen.map(|(_, problem)| Finding::error(Rule::BrokenTopic, problem.clone())));
        Ok(CheckReport::new(topics.len() + index.broken().count(), findings, strict))
    }

    /// The index knows no lines, so the notes at fault are read for them.
    async fn relation_findings(&self) -> Result<Vec<Finding>> {
        let mut findings = check_relations(&self.index.borrow());
        let mut by_note = HashMap::<_, Vec<_>>::new();
        for finding in findings.iter_mut().filter(|finding| finding.rule.key().is_some()) {
            by_note.entry(finding.problem.path.clone().unwrap_or_default()).or_default().push(finding);
        }
        let files = self.files_at(by_note.keys());
        let find_lines = |place: usize, read: Result<&[u8]>| {
            let Ok(note) = read.and_then(decode).and_then(Note::parse) else { return };
            for finding in by_note.remove(&files[place].path).unwrap_or_default() {
                finding.problem.line = finding.rule.key().and_then(|key| note.line_of(key));
            }
        };
        read_each(self.vault(), &files, Phase::Preparing, find_lines).await?;
        Ok(findings)
    }
}
