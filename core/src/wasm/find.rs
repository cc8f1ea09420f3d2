//! Exports of `crate::find`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, each_typed, received, typed};
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::find::{self, CreatedTopic, Found, Layer, NewTopic, Reply, TopicFolder};

#[wasm_bindgen]
impl Palee {
    /// Builds the search index, or brings it up to date by reading the notes that changed.
    #[wasm_bindgen(js_name = prepareFind)]
    pub async fn prepare_find(&self) -> Result<()> {
        self.search.prepare(&self.workspace).await
    }

    /// One layer, as of the last `prepareFind`. Without a query it lists every subfolder.
    pub async fn find(&self, query: String, folder: String) -> Result<Ts<Layer>> {
        self.search.find(&self.workspace, &query, &VaultPath::exact(&folder)?).await.map(typed)
    }

    /// The folder that a typed path means: one below `from`, else one from the vault's root.
    #[wasm_bindgen(js_name = folderAt)]
    pub async fn folder_at(&self, path: String, from: String) -> Result<String> {
        Ok(self.search.folder_at(&self.workspace, &path, &VaultPath::exact(&from)?).await?.to_string())
    }

    #[wasm_bindgen(js_name = readReply)]
    pub fn read_reply(&self, answer: &str) -> Ts<Reply> {
        typed(Reply::read(answer))
    }

    #[wasm_bindgen(js_name = suggestFolders)]
    pub async fn suggest_folders(&self, path: String, most: usize) -> Result<Vec<Ts<Found>>> {
        self.search.suggest_folders(&self.workspace, &path, most).await.map(each_typed)
    }

    /// What to show of a folder that the learner has confirmed. `matched` is the `note` of its match.
    #[wasm_bindgen(js_name = topicFolder)]
    pub async fn topic_folder(&self, folder: String, matched: Option<String>) -> Result<Ts<TopicFolder>> {
        let matched = matched.as_deref().map(VaultPath::exact).transpose()?;
        self.search
            .topic_folder(&self.workspace, &VaultPath::exact(&folder)?, matched.as_ref())
            .await
            .map(typed)
    }

    #[wasm_bindgen(js_name = createTopic)]
    pub async fn create_topic(&self, topic: Ts<NewTopic>) -> Result<Ts<CreatedTopic>> {
        find::create_topic(&self.workspace, &received(topic)?).await.map(typed)
    }
}
