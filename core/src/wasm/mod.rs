//! The boundary: one `Palee` handle, and plain data for everything else.

mod adopt;
mod course;
mod exam;
mod find;
mod memory;
mod placement;
mod port;
mod quiz;
mod roadmap;
mod session;
mod shell;
mod start;
mod study;
mod undo;
mod validate;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::adopt::Adoption;
use crate::base::calendar::{Instant, Now};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, ProblemKind, Result};
use crate::course::Start;
use crate::find::Search;
use crate::quiz::Quiz;
use crate::roadmap::{Import, RoadmapFiles, is_roadmap};
use crate::session::Sessions;
use crate::study::Round;
use crate::topic::TopicLabel;
use crate::vault::Host;
use crate::workspace::{Settings, Workspace};
use port::{JsVault, Port};

/// What a call throws, or rejects with.
#[derive(Serialize, Tsify)]
pub struct Failure {
    problem: Problem,
    exit_code: u8,
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        plain(&Failure { exit_code: problem.kind.exit_code(), problem })
    }
}

fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

fn typed<T: Tsify + Serialize>(value: T) -> Ts<T> {
    Ts::new_unchecked(plain(&value))
}

/// Thousands of rows cross much faster as one string than field by field.
fn in_bulk<T: Tsify + Serialize>(value: T) -> Ts<T> {
    Ts::new_unchecked(js_sys::JSON::parse(&serde_json::to_string(&value).unwrap_throw()).unwrap_throw())
}

fn each_typed<T: Tsify + Serialize>(values: Vec<T>) -> Vec<Ts<T>> {
    values.into_iter().map(typed).collect()
}

fn received<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T> {
    serde_wasm_bindgen::from_value(value.into())
        .map_err(|error| Problem::usage(Code::BadRequest, error.to_string()))
}

fn each_received<T: Tsify + DeserializeOwned>(values: Vec<Ts<T>>) -> Result<Vec<T>> {
    values.into_iter().map(received).collect()
}

fn now() -> Now {
    let date = js_sys::Date::new_0();
    Now { instant: Instant(date.get_time() as i64), minutes_east_of_utc: -date.get_timezone_offset() as i32 }
}

/// Ids must differ, but need not be hard to guess, so a system without `crypto` can do with `Math.random`.
fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}

/// A failure for what a shell finds wrong itself, such as a missing vault.
#[wasm_bindgen]
pub fn failure(
    kind: Ts<ProblemKind>,
    code: Ts<Code>,
    message: String,
    hint: Option<String>,
) -> Result<Ts<Failure>> {
    let problem = Problem { hint, ..Problem::new(received(kind)?, received(code)?, message) };
    Ok(typed(Failure { exit_code: problem.kind.exit_code(), problem }))
}

/// The most bytes that a note or a roadmap may have. Reading one byte more is enough for a refusal.
#[wasm_bindgen(js_name = fileLimit)]
pub fn file_limit() -> u32 {
    crate::base::limits::FILE_BYTES as u32
}

/// The workspace, and what each feature keeps between calls.
#[wasm_bindgen]
pub struct Palee {
    workspace: Workspace,
    adoption: Adoption,
    import: Import,
    quiz: Quiz,
    roadmap_files: RoadmapFiles,
    round: Round,
    sessions: Sessions,
    search: Search,
    start: Start,
}

#[wasm_bindgen]
impl Palee {
    /// A call that panics never settles, so `on_panic` tells the shell to replace this instance.
    #[wasm_bindgen(constructor)]
    pub fn new(
        host: Ts<Host>,
        port: Port,
        #[wasm_bindgen(unchecked_param_type = "(message: string) => void")] on_panic: js_sys::Function,
    ) -> Result<Palee> {
        thread_local!(static ON_PANIC: std::cell::OnceCell<js_sys::Function> = const { std::cell::OnceCell::new() });
        ON_PANIC.with(|cell| drop(cell.set(on_panic)));
        std::panic::set_hook(Box::new(|info| {
            console_error_panic_hook::hook(info);
            ON_PANIC.with(|cell| cell.get().map(|tell| tell.call1(&JsValue::NULL, &info.to_string().into())));
        }));
        Ok(Self {
            workspace: Workspace::new(
                Box::new(JsVault::new(received(host)?, port)),
                Box::new(now),
                seed,
                is_roadmap,
            ),
            adoption: Adoption::default(),
            import: Import::default(),
            quiz: Quiz::default(),
            roadmap_files: RoadmapFiles::default(),
            round: Round::default(),
            sessions: Sessions::default(),
            search: Search::default(),
            start: Start::default(),
        })
    }

    /// Takes the text of `data.json`, and gives every setting with its value or its default.
    #[wasm_bindgen(js_name = useSettings)]
    pub fn use_settings(&self, json: &str) -> Result<Ts<Settings>> {
        self.workspace.use_settings(json).map(typed)
    }

    /// Reads the plugin's `data.json` from the vault.
    #[wasm_bindgen(js_name = loadSettings)]
    pub async fn load_settings(&self) -> Result<Ts<Settings>> {
        self.workspace.load_settings().await.map(typed)
    }

    /// Those in force, which are the defaults until some have been read.
    pub fn settings(&self) -> Ts<Settings> {
        typed(self.workspace.settings())
    }

    /// The text of `data.json` with the keys of `change`, which is JSON too. Fails if the file cannot be read.
    #[wasm_bindgen(js_name = settingsWith)]
    pub async fn settings_with(&self, change: String) -> Result<String> {
        self.workspace.settings_with(&change).await
    }

    /// For vault events: marks the note to be read again. Safe at any moment.
    pub fn touch(&self, path: &str) {
        if let Ok(path) = VaultPath::exact(path) {
            self.sessions.touch(&path);
            self.workspace.touch(path);
        }
    }

    /// Brings the index up to date, and gives the number of topics.
    pub async fn refresh(&self) -> Result<usize> {
        Ok(self.workspace.refresh().await?.topics().len())
    }

    /// As of the last refresh.
    #[wasm_bindgen(js_name = suggestTopics)]
    pub fn suggest_topics(&self, text: &str, most: usize) -> Vec<Ts<TopicLabel>> {
        each_typed(self.workspace.suggest_topics(text, most))
    }

    /// As of the last refresh.
    #[wasm_bindgen(js_name = topicAt)]
    pub fn topic_at(&self, path: &str) -> Option<Ts<TopicLabel>> {
        self.workspace.topic_at(&VaultPath::exact(path).ok()?).map(typed)
    }

    /// As of the last refresh.
    #[wasm_bindgen(js_name = topicWithId)]
    pub fn topic_with_id(&self, id: &str) -> Option<Ts<TopicLabel>> {
        self.workspace.topic_with_id(id).map(typed)
    }

    /// Whether the note is a topic or the folder holds one, as of the last refresh.
    #[wasm_bindgen(js_name = hasTopics)]
    pub fn has_topics(&self, path: &str) -> bool {
        VaultPath::exact(path).is_ok_and(|path| self.workspace.has_topics(&path))
    }
}
