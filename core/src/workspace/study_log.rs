//! Reads the study logs of all devices once, and then follows them file by file.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::Workspace;
use crate::base::calendar::Instant;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::index::RecordKind;
use crate::log::{self, Log, LogEntry, LogLine};
use crate::topic::TopicId;
use crate::vault::FileInfo;

pub(super) const ENTRIES_PER_PAUSE: usize = 1_000;
/// Parsing fewer lines again is quicker than writing the whole cache.
const LINES_PER_SAVE: usize = 2_000;

#[derive(Clone)]
pub(super) struct LogFile {
    pub modified: f64,
    pub size: u64,
    pub entries: Vec<Rc<LogEntry>>,
}

pub(super) type LogFiles = BTreeMap<VaultPath, Rc<LogFile>>;

#[derive(Default)]
pub(super) struct Logs {
    /// None until the first call, and after one that failed.
    read: Option<(LogFiles, Rc<Log>)>,
    /// How many lines have been parsed since the cache was saved.
    unsaved: usize,
    is_carried_over: bool,
}

impl Workspace {
    /// Like [`Self::log_quietly`], and saves the cache when that pays.
    pub async fn log(&self) -> Result<Rc<Log>> {
        let log = self.log_quietly().await?;
        if self.logs.borrow().unsaved >= LINES_PER_SAVE {
            self.logs.borrow_mut().unsaved = 0;
            self.save_log_cache(&self.log_files()).await?;
        }
        Ok(log)
    }

    /// Writes nothing. Logs outside the data folders are those that the last refresh found.
    pub async fn log_quietly(&self) -> Result<Rc<Log>> {
        let listed = self.records_in(log::FOLDER, RecordKind::Log, log::is_log).await?;
        let read = self.logs.borrow_mut().read.take();
        let (mut added, mut log) = read.unwrap_or_default();
        let cached = if added.is_empty() && !listed.is_empty() {
            self.load_log_cache().await?
        } else {
            LogFiles::new()
        };

        let mut files = LogFiles::new();
        for file in listed {
            let known = added.get(&file.path).or(cached.get(&file.path));
            let read = match known.filter(|known| (known.modified, known.size) == (file.modified, file.size))
            {
                Some(known) => Rc::clone(known),
                None => Rc::new(self.parse_log(&file).await?),
            };
            files.insert(file.path, read);
        }
        let has_only_grown = |(path, old): (&VaultPath, &Rc<LogFile>)| {
            files.get(path).is_some_and(|new| Rc::ptr_eq(old, new) || new.entries.starts_with(&old.entries))
        };
        if !added.iter().all(has_only_grown) {
            (added, log) = Default::default();
        }
        for (path, file) in &files {
            let unadded = &file.entries[added.get(path).map_or(0, |old| old.entries.len())..];
            for some in unadded.chunks(ENTRIES_PER_PAUSE) {
                self.let_shell_paint().await?;
                let log = Rc::make_mut(&mut log);
                some.iter().for_each(|entry| _ = log.add(entry));
            }
        }
        self.logs.borrow_mut().read = Some((files, Rc::clone(&log)));
        Ok(log)
    }

    /// The title in each line about one of `ids`, the oldest first. As of the last reading of the log.
    pub async fn logged_titles(
        &self,
        ids: &HashSet<TopicId>,
    ) -> Result<HashMap<TopicId, Vec<(Instant, String)>>> {
        let is_wanted = |entry: &Rc<LogEntry>| entry.event.topic().is_some_and(|id| ids.contains(id));
        let mut titles = HashMap::<_, Vec<_>>::new();
        for (path, _) in self.log_files().iter().filter(|(_, file)| file.entries.iter().any(is_wanted)) {
            let bytes = self.read_own(path).await?.unwrap_or_default();
            for (done, line) in log::lines(&bytes).enumerate() {
                if done % ENTRIES_PER_PAUSE == 0 {
                    self.let_shell_paint().await?;
                }
                // The id stands in for the title of a topic that was gone when its line was carried over.
                if let Some(entry) = LogEntry::parse(line)
                    && let Some(id) = entry.event.topic().filter(|id| ids.contains(*id))
                    && let Some(title) = log::title_in(line).filter(|title| title != id.as_str())
                {
                    titles.entry(id.clone()).or_default().push((entry.at, title));
                }
            }
        }
        titles.values_mut().for_each(|titles| titles.order_by_key(|(at, _)| *at));
        Ok(titles)
    }

    async fn parse_log(&self, &FileInfo { ref path, modified, size, .. }: &FileInfo) -> Result<LogFile> {
        let (bytes, mut entries) = (self.read_own(path).await?.unwrap_or_default(), Vec::new());
        for (done, line) in log::lines(&bytes).enumerate() {
            if done % ENTRIES_PER_PAUSE == 0 {
                self.let_shell_paint().await?;
            }
            entries.extend(LogEntry::parse(line).map(Rc::new));
        }
        self.logs.borrow_mut().unsaved += entries.len();
        Ok(LogFile { modified, size, entries })
    }

    fn log_files(&self) -> LogFiles {
        self.logs.borrow().read.as_ref().map(|(files, _)| files.clone()).unwrap_or_default()
    }

    /// `label` stands for the topic in an entry that has none.
    pub(super) fn line_of(&self, entry: &LogEntry, label: &str) -> LogLine {
        let curriculum = self.curriculum();
        let title = |id| curriculum.with_id(id).map_or(id, |number| &curriculum.topics()[number].title);
        let subject = entry.event.topic().map_or(label, |id| title(id.as_str()));
        self.line_about(entry, subject)
    }

    pub(super) fn line_about(&self, entry: &LogEntry, subject: &str) -> LogLine {
        let file = log::file_of(self.host().identity(), entry.day, &self.settings().shared_folder());
        LogLine { file, text: entry.line(subject) }
    }

    /// The entries that only hidden logs have, and that a sync may therefore never have carried.
    pub(super) async fn lines_to_carry_over(&self) -> Result<Vec<LogLine>> {
        if self.logs.borrow().is_carried_over || self.settings().shared_folder().is_hidden() {
            return Ok(Vec::new());
        }
        let listed = self.records_in(log::FOLDER, RecordKind::Log, log::is_log).await?;
        let mut lines = Vec::new();
        if listed.iter().any(|file| file.path.is_hidden()) {
            self.log_quietly().await?;
            let (hidden, visible): (LogFiles, _) =
                self.log_files().into_iter().partition(|(path, _)| path.is_hidden());
            let mut seen = Log::default();
            for (path, file) in visible.iter().chain(&hidden) {
                for some in file.entries.chunks(ENTRIES_PER_PAUSE) {
                    self.let_shell_paint().await?;
                    let unseen = some.iter().filter(|entry| seen.add(entry) && path.is_hidden());
                    lines.extend(unseen.map(|entry| self.line_of(entry, "An earlier change")));
                }
            }
        }
        self.logs.borrow_mut().is_carried_over = lines.is_empty();
        Ok(lines)
    }
}
