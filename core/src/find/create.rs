//! Plans a new topic: a folder with a README that says what belongs in it.

use serde::Deserialize;
use tsify::Tsify;

use super::tree::{Description, LAYERS};
use crate::index::Index;
use crate::note::markdown::escape;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::roadmap::{NewNote, Places, Unportable};
use crate::text::{excerpt, one_line};
use crate::write::{Edit, OperationKind, Plan};

#[derive(Debug, Default, Deserialize, Tsify)]
pub struct NewTopic {
    /// The folder, as it was typed.
    pub path: String,
    #[serde(default)]
    pub definition: String,
    #[serde(default)]
    pub boundary: String,
}

/// Where the README of the topic in the folder `typed` goes. A folder that exists only gets the README.
pub fn place(typed: &VaultPath, index: &Index) -> Result<NewNote> {
    if typed.is_root() {
        return Err(Problem::usage("The topic needs a name.").hint("Give a path such as Biology/Genetics."));
    }
    if typed.is_hidden() {
        return Err(Problem::usage(
            "PALEE never looks into node_modules, or at names that start with a dot.",
        )
        .at(typed));
    }
    if typed.parts().count() > LAYERS {
        return Err(Problem::usage(format!("A topic deeper than {LAYERS} layers could never be found."))
            .at(typed)
            .hint("Choose a place nearer to the vault's root."));
    }
    let readme =
        Places::new(index).for_new_note(&typed.join("README.md")).map_err(|Unportable { name, why }| {
            Problem::usage(format!(
                "A folder \"{}\" cannot be created on every device: {why}.",
                excerpt(&name)
            ))
            .hint("Choose another name.")
        })?;
    if let Some(note) = readme.new_folders.iter().find(|folder| folder.has_extension("md")) {
        return Err(Problem::usage("A topic is a folder, and this is the name of a note.")
            .at(note)
            .hint("Leave off .md."));
    }
    let folder = readme.path.parent();
    let mut notes = index.notes().map(|note| &note.file.path).filter(|note| note.is_within(&folder));
    let is_readme = |note: &&VaultPath| {
        Description::by_name(note) == Some(Description::Readme) && note.parent() == folder
    };
    if let Some(readme) = notes.find(is_readme) {
        return Err(Problem::usage("This topic exists already.")
            .at(readme)
            .hint("Open it, or choose another name."));
    }
    Ok(readme)
}

pub fn plan(topic: &NewTopic, readme: &NewNote) -> Plan {
    let folder = readme.path.parent();
    let edit =
        Edit::create(&readme.path, None, readme_text(folder.name(), topic), readme.new_folders.clone());
    Plan::all_or_nothing(OperationKind::Create, format!("Create the topic {folder}"), vec![edit])
}

/// The prompts are comments, so that no search finds them.
fn readme_text(name: &str, topic: &NewTopic) -> String {
    let section = |heading: &str, text: &str, prompt: &str| match one_line(text) {
        text if text.is_empty() => format!("\n## {heading}\n\n%% {prompt} %%\n"),
        text => format!("\n## {heading}\n\n{}\n", escape(&text)),
    };
    [
        format!("# {}\n", escape(name)),
        section("Definition", &topic.definition, "What this topic is, in one sentence."),
        section("Boundary", &topic.boundary, "What belongs here, and what does not."),
        section("Sub-topic Index", "", "A link to each sub-topic."),
    ]
    .concat()
}

/// A query as the name of a folder that every device can hold.
pub fn folder_name(query: &str) -> String {
    let name = one_line(&query.replace(|letter| r#"/\:*?"<>|"#.contains(letter), " "));
    let mut letters = name.trim_matches(['.', ' ']).chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
