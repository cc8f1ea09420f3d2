//! Where templates lie. One that carries an id is there to be copied, and not to be studied.

use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem};
use crate::base::text::fold;

/// The folders that the Templates and Templater plugins are set to.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct TemplateFolders(Vec<String>);

impl TemplateFolders {
    /// As the plugin's settings spell it. The vault's root is no folder of templates.
    pub fn add(&mut self, typed: &str) {
        let folder = VaultPath::typed(typed.trim_start_matches('/')).ok().filter(|folder| !folder.is_root());
        self.0.extend(folder.map(|folder| fold(&format!("{folder}/"))));
    }

    /// Whether the note lies in or below one of the folders.
    pub fn hold(&self, note: &VaultPath) -> bool {
        self.0.iter().any(|folder| fold(note.as_str()).starts_with(folder))
    }
}

pub fn is_a_template() -> Problem {
    Problem::usage(Code::NotATopic, "It is a template, so it is not studied.")
        .hint("To study it, keep it outside the templates folder, and fill in its title.")
}
