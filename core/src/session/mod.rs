//! Study sessions: their records, and the two digests that are rebuilt from them.

mod check;
mod digest;
mod record;
mod records;
mod row;

pub use check::{check_digest, check_record};
pub use digest::Digest;
pub use record::{DRAFT_PREFIX, Session, Sitting, id_of};
pub use records::{OpenElsewhere, Record, Records};
pub use row::SessionRow;
