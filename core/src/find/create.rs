//! Creates a topic: a folder with a README that says what belongs in it, and can be studied at once.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::tree::{Description, LAYERS};
use crate::base::path::{VaultPath, leaves_the_vault};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{excerpt, one_line};
use crate::index::Index;
use crate::note::Note;
use crate::note::markdown::escape;
use crate::roadmap::{NewNote, NewNotePaths, Unportable};
use crate::topic::{TopicId, first_properties};
use crate::workspace::{Planned, Planner, Receipt, Workspace};
use crate::write::OperationKind;

#[derive(Debug, Default, Deserialize, Tsify)]
pub struct NewTopic {
    /// The folder, as it was typed.
    pub path: String,
    #[serde(default)]
    pub definition: String,
    #[serde(default)]
    pub boundary: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CreatedTopic {
    pub path: VaultPath,
    pub readme: VaultPath,
    /// Of the README, which is the topic to study.
    pub id: TopicId,
    pub receipt: Receipt,
}

pub async fn create_topic(workspace: &Workspace, topic: &NewTopic) -> Result<CreatedTopic> {
    // People type "Biology / Genetics".
    let tidied = topic.path.split(['/', '\\']).map(str::trim).collect::<Vec<_>>().join("/");
    let typed = if tidied == "/" { VaultPath::root() } else { VaultPath::typed(&tidied)? };
    let planner = async |plan: &Planner| {
        workspace.list().await?;
        // The typed path is judged first, since a disk cannot resolve every name.
        place(&typed, &workspace.index())?;
        let real = workspace.real_paths(&[&typed]).await?.pop().flatten();
        let NewNote { path, new_folders } =
            place(&real.ok_or_else(|| leaves_the_vault(typed.as_str()))?, &workspace.index())?;
        let folder = path.parent();
        let (body, id) = (readme_text(folder.name(), topic), workspace.mint().topic());
        let note = Note::parse(&body)?;
        let properties = first_properties(&note, &id, folder.name(), workspace.settings().default_difficulty);
        let text = note.edit(properties)?.patch.apply(&body).unwrap_or(body);
        plan.new_notes(&[&new_folders]).await?.create(&path, &new_folders, Some(id.clone()), text)?;
        Ok(Planned { label: format!("Create the topic {folder}"), found: (path, id) })
    };
    let (done, (readme, id)) = workspace.change(OperationKind::Create, planner).await?;
    let path = readme.parent();
    let receipt = done.receipt(format!("Created the topic {path}. It is ready to study."));
    Ok(CreatedTopic { receipt, path, readme, id })
}

/// Where the README of the topic in the folder `typed` goes. A folder that exists only gets the README.
fn place(typed: &VaultPath, index: &Index) -> Result<NewNote> {
    if typed.is_root() {
        return Err(Problem::usage(Code::BadRequest, "The topic needs a name.")
            .hint("Give a path such as Biology/Genetics."));
    }
    if typed.is_hidden() {
        return Err(Problem::usage(
            Code::HiddenPath,
            "PALEE never looks into node_modules, or at names that start with a dot.",
        )
        .at(typed));
    }
    if typed.parts().count() > LAYERS {
        return Err(Problem::usage(
            Code::FolderTooDeep,
            format!("A topic deeper than {LAYERS} layers could never be found."),
        )
        .at(typed)
        .hint("Choose a place nearer to the vault's root."));
    }
    let readme = NewNotePaths::new(index).for_new_note(&typed.join("README.md")).map_err(
        |Unportable { name, why }| {
            Problem::usage(
                Code::UnportableName,
                format!("A folder \"{}\" cannot be created on every device: {why}.", excerpt(&name)),
            )
            .hint("Choose another name.")
        },
    )?;
    if let Some(note) = readme.new_folders.iter().find(|folder| folder.has_extension("md")) {
        return Err(Problem::usage(Code::NotAFolder, "A topic is a folder, and this is the name of a note.")
            .at(note)
            .hint("Leave off .md."));
    }
    let folder = readme.path.parent();
    let mut notes = index.notes().map(|note| &note.file.path).filter(|note| note.is_within(&folder));
    let is_readme = |note: &&VaultPath| {
        Description::by_name(note) == Some(Description::Readme) && note.parent() == folder
    };
    if let Some(readme) = notes.find(is_readme) {
        return Err(Problem::usage(Code::PathTaken, "This topic exists already.")
            .at(readme)
            .hint("Open it, or choose another name."));
    }
    Ok(readme)
}

/// An empty section gets a prompt, as a comment so that no search finds it.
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
