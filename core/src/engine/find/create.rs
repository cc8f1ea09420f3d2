//! Creates a topic through the writer, so that it can be undone.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::roadmap::Obstacles;
use crate::engine::{Engine, Receipt};
use crate::find::create::{NewTopic, place, plan};
use crate::path::{VaultPath, leaves_the_vault};
use crate::problem::Result;

#[derive(Debug, Serialize, Tsify)]
pub struct CreatedTopic {
    pub path: VaultPath,
    pub readme: VaultPath,
    pub receipt: Receipt,
}

impl Engine {
    pub async fn create_topic(&self, topic: &NewTopic) -> Result<CreatedTopic> {
        // People type "Biology / Genetics".
        let tidied = topic.path.split(['/', '\\']).map(str::trim).collect::<Vec<_>>().join("/");
        let typed = if tidied == "/" { VaultPath::root() } else { VaultPath::typed(&tidied)? };
        let planner = async || {
            self.list().await?;
            // The typed path is judged first, since a disk cannot resolve every name.
            place(&typed, &self.index.borrow())?;
            let real = self.vault().real_paths(&[&typed]).await?.pop().flatten();
            let readme = place(&real.ok_or_else(|| leaves_the_vault(typed.as_str()))?, &self.index.borrow())?;
            let obstacles = Obstacles::for_folders(self, &[&readme.new_folders]).await?;
            obstacles.refuse(&readme.path, &readme.new_folders)?;
            Ok((plan(topic, &readme), readme.path))
        };
        let (outcome, readme) = self.change(planner).await?;
        let path = readme.parent();
        let receipt = Receipt::new(format!("Created the topic {path}."), outcome.whole()?);
        Ok(CreatedTopic { path, readme, receipt })
    }
}
