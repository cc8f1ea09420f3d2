//! Plans a new topic: a folder with a README that says what belongs in it.

use serde::Deserialize;
use tsify::Tsify;

use super::tree::{Description, LAYERS};
use crate::index::Index;
use crate::note::markdown::escape;
use crate::path::{VaultPath, unportable_name};
use crate::problem::{Problem, Result};
use crate::text::{excerpt, fold, one_line};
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

/// Gives the plan and the README's path. A folder that exists only gets the README.
pub fn plan(topic: &NewTopic, typed: &VaultPath, index: &Index) -> Result<(Plan, VaultPath)> {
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
    let (folder, new_folders) = through_existing_folders(typed, index)?;
    let mut notes = index.notes().map(|note| &note.file.path).filter(|note| note.is_within(&folder));
    let is_readme = |note: &&VaultPath| {
        Description::by_name(note) == Some(Description::Readme) && note.parent() == folder
    };
    if let Some(readme) = notes.find(is_readme) {
        return Err(Problem::usage("This topic exists already.")
            .at(readme)
            .hint("Open it, or choose another name."));
    }
    let readme = folder.join("README.md");
    let edit = Edit::create(&readme, None, readme_text(folder.name(), topic), new_folders);
    Ok((
        Plan::all_or_nothing(OperationKind::Create, format!("Create the topic {folder}"), vec![edit]),
        readme,
    ))
}

/// The path in the letter case that its folders have, and those of them that have yet to be made.
fn through_existing_folders(typed: &VaultPath, index: &Index) -> Result<(VaultPath, Vec<VaultPath>)> {
    let (mut folder, mut new_folders) = (VaultPath::root(), Vec::new());
    for name in typed.parts() {
        folder = folder.join(name);
        let folded = fold(folder.as_str());
        let alike = || index.folders().iter().filter(|known| fold(known.as_str()) == folded);
        if let Some(known) = alike().find(|known| **known == folder).or_else(|| alike().next()) {
            folder = known.clone();
        } else if let Some(why) = unportable_name(name) {
            let message = format!("A folder \"{}\" cannot be created on every device: {why}.", excerpt(name));
            return Err(Problem::usage(message).hint("Choose another name."));
        } else if folder.has_extension("md") {
            return Err(Problem::usage("A topic is a folder, and this is the name of a note.")
                .at(&folder)
                .hint("Leave off .md."));
        } else {
            new_folders.push(folder.clone());
        }
    }
    Ok((folder, new_folders))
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
