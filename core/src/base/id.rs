//! The name of one change, by which the history and the log refer to it.

use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::calendar::Instant;

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Tsify)]
pub struct OperationId(pub String);

impl OperationId {
    /// The time within an id like `O-20270109T120000-0a1b2c3d`.
    pub fn time(&self) -> Option<Instant> {
        let part = |from: usize, to: usize| self.0.get(from..to);
        let day = [part(2, 6)?, part(6, 8)?, part(8, 10)?].join("-");
        Instant::parse(&format!("{day}T{}Z", [part(11, 13)?, part(13, 15)?, part(15, 17)?].join(":")))
    }
}

impl fmt::Display for OperationId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}
