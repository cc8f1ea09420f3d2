//! Seeded stories of random commands, edits, undos, redos and syncs on two devices with a disk each.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use fastrand::Rng;
use palee_core::adopt::{AdoptRequest, UnadoptRequest, unadopt};
use palee_core::base::problem::{Code, ProblemKind, Result};
use palee_core::course::{DependRequest, depend};
use palee_core::log::Event;
use palee_core::study::{
    AssessRequest, ReviewRequest, StatusChange, assess, mark_known, postpone, review, set_status,
};
use palee_core::undo::{Later, redo, undo};
use palee_core::validate::{RepairRequest, check_vault, repair};
use palee_core::workspace::Receipt;

use crate::support::{Course, block_on, strings};

const SEEDS: Range<u64> = 0..4;
const STEPS: usize = 24;
const NOTES: [(&str, &str); 3] = [
    ("d/a.md", "# A\n"),
    ("d/b.md", "\u{feff}---\r\ntitle: 'Mine' # c\r\ntags: [x]\r\n---\r\nB"),
    ("c.md", "---\ndue_at: 2027-01-03\n---\n"),
];
const NEW_NOTE: &str = "New/n.md";
const ROADMAP: &str = "topics: [{id: a, title: First, path: d/a.md}, {id: n, title: N, path: New/n.md}]";

type Files = BTreeMap<String, Vec<u8>>;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Carried {
    AllFiles,
    NoHiddenFolders,
}

struct Story {
    devices: [Course; 2],
    carried: Carried,
    /// As both devices had them after the last sync.
    synced: Files,
    /// For each device, the step at which it last changed a file.
    changed_at: [BTreeMap<String, usize>; 2],
    /// What the user has appended to each note.
    typed: BTreeMap<String, String>,
    /// Notes that both devices changed between two syncs, in which an undo said that it left something, or
    /// whose adoption a device may have undone without knowing that the other had stopped tracking them.
    excused: BTreeSet<String>,
    /// The notes that each device has stopped tracking at some time.
    stopped: [BTreeSet<String>; 2],
    told: Vec<String>,
}

impl Story {
    fn new(carried: Carried) -> Self {
        let laptop = Course::new(&NOTES);
        let (phone, synced) = (laptop.copy().on_device("phone"), laptop.disk().files.clone());
        let (changed_at, typed, excused, stopped, told) = Default::default();
        Self { devices: [laptop, phone], carried, synced, changed_at, typed, excused, stopped, told }
    }

    fn copy(&self) -> Self {
        let [laptop, phone] = &self.devices;
        Self {
            devices: [laptop.copy(), phone.copy().on_device("phone")],
            carried: self.carried,
            synced: self.synced.clone(),
            changed_at: self.changed_at.clone(),
            typed: self.typed.clone(),
            excused: self.excused.clone(),
            stopped: self.stopped.clone(),
            told: self.told.clone(),
        }
    }

    /// Of a file that both have changed, the newer wins.
    fn sync(&mut self) {
        let files = self.devices.each_ref().map(|device| device.disk().files.clone());
        let is_carried = |path: &&String| self.carried == Carried::AllFiles || !path.starts_with('.');
        let paths: BTreeSet<_> = files.iter().flat_map(Files::keys).filter(is_carried).cloned().collect();
        let synced = std::mem::take(&mut self.synced);
        for path in paths {
            let has_changed = files.each_ref().map(|files| files.get(&path) != synced.get(&path));
            let newer = match has_changed {
                [true, true] => usize::from(self.changed_at[1].get(&path) > self.changed_at[0].get(&path)),
                [_, on_phone] => usize::from(on_phone),
            };
            if self.changed_at.iter().all(|changed| changed.contains_key(&path)) {
                self.excused.insert(path.clone());
            }
            let (bytes, older) = (files[newer].get(&path), &self.devices[1 - newer]);
            match bytes {
                Some(bytes) if files[1 - newer].get(&path) != Some(bytes) => {
                    older.write(&path, bytes.clone())
                }
                Some(_) => {}
                None => drop(older.disk().files.remove(&path)),
            }
            self.synced.extend(bytes.map(|bytes| (path, bytes.clone())));
        }
        self.changed_at = Default::default();
        self.told.push("sync".into());
    }

    /// Runs something on one device, which must lose none of the user's text.
    fn on(
        &mut self,
        device: usize,
        act: impl FnOnce(&Course) -> (String, Result<Receipt>),
    ) -> Result<Receipt> {
        let course = &self.devices[device];
        let (mine, before) = (users_lines(course), course.disk().files.clone());
        let (what, result) = act(course);
        let said =
            result.as_ref().map_or_else(|problem| format!("refused: {problem}"), |it| it.message.clone());
        self.told.push(format!("{device}: {what}: {said}"));
        assert!(users_lines(course).is_superset(&mine), "{:#?}", self.told);
        assert!(result.as_ref().err().is_none_or(|it| it.kind != ProblemKind::Io), "{:#?}", self.told);
        assert!(result.is_ok() || course.notes() == notes_among(&before), "{:#?}", self.told);

        let stopped = what.strip_prefix("stop tracking ").filter(|_| result.is_ok());
        self.stopped[device].extend(stopped.map(str::to_owned));
        let after = course.disk().files.clone();
        let changed = before.keys().chain(after.keys()).filter(|path| before.get(*path) != after.get(*path));
        self.changed_at[device].extend(changed.map(|path| (path.clone(), self.told.len())));
        let left = result.iter().flat_map(|it| &it.problems).filter(|it| it.code == Code::ChangedSince);
        self.excused.extend(left.flat_map(|problem| &problem.path).map(ToString::to_string));
        result
    }

    fn step(&mut self, random: &mut Rng, device: usize) {
        let note =
            random.choice(NOTES.map(|(path, _)| path).into_iter().chain([NEW_NOTE]).collect::<Vec<_>>());
        let note = note.unwrap();
        match random.u8(..10) {
            0 if self.devices[device].notes().contains_key(note) => {
                let line = format!("\nMine {}", self.told.len());
                self.devices[device].write(note, self.devices[device].text(note) + &line);
                self.changed_at[device].insert(note.into(), self.told.len() + 1);
                *self.typed.entry(note.into()).or_default() += &line;
                self.told.push(format!("{device}: type in {note}"));
            }
            1..4 => {
                let history = block_on(self.devices[device].workspace.history_with_undos()).unwrap();
                let Some(entry) = random.choice(history.iter().take(4).collect::<Vec<_>>()) else { return };
                let (id, later) =
                    (&entry.operation.id, if random.bool() { Later::Stop } else { Later::TakeAlong });
                if self.carried == Carried::NoHiddenFolders {
                    self.excused.extend(self.stopped[1 - device].clone());
                }
                let _ = self.on(device, |course| match entry.is_undo() {
                    true => (format!("redo {id}"), block_on(redo(&course.workspace, id))),
                    false => (format!("undo {id}"), block_on(undo(&course.workspace, id, later))),
                });
            }
            _ => drop(self.on(device, |course| command(course, note, random))),
        }
    }

    /// Each topic's note has the last review and assessment that the log has, or else the check names it.
    fn assert_notes_and_log_agree(&self, device: usize) {
        let workspace = &self.devices[device].workspace;
        let curriculum = block_on(workspace.refresh_quietly()).unwrap();
        let log = block_on(workspace.log_quietly()).unwrap();
        for topic in curriculum.topics() {
            let review = log
                .of(&topic.id)
                .filter_map(|entry| entry.as_review())
                .rfind(|review| review.interval_days.is_some());
            let assessment = log.of(&topic.id).rfind(|entry| matches!(entry.event, Event::Assess { .. }));
            let logged = (review.map(|it| (it.day, it.grade.number())), assessment.map(|entry| entry.day));
            let noted = (topic.schedule.last_reviewed.zip(topic.schedule.last_quality), topic.assessed);
            // Stop tracking may leave a schedule in a note, which its next id then has no entries for.
            let was_stopped = self.stopped.iter().any(|notes| notes.contains(topic.path.as_str()));
            let is_inherited = was_stopped && (logged.0.or(noted.0), logged.1.or(noted.1)) == noted;
            if logged != noted && !is_inherited {
                let findings = block_on(check_vault(workspace, true)).unwrap().findings;
                let is_named =
                    findings.iter().any(|finding| finding.problem.path.as_ref() == Some(&topic.path));
                assert!(is_named, "{}: {logged:?} {noted:?} after {:#?}", topic.path, self.told);
            }
        }
    }

    /// Gives how many notes were compared.
    fn assert_undoing_everything_restores(mut self) -> usize {
        loop {
            self.sync();
            let entries = (0..2).flat_map(|device| {
                let history = block_on(self.devices[device].workspace.history()).unwrap();
                history.into_iter().map(move |entry| (device, entry.operation))
            });
            let Some((device, newest)) = entries.max_by_key(|(_, operation)| operation.at) else { break };
            let undone = self.on(device, |course| {
                ("finally undo".into(), block_on(undo(&course.workspace, &newest.id, Later::TakeAlong)))
            });
            assert!(undone.is_ok_and(|receipt| receipt.exit_code == 0), "{:#?}", self.told);
        }
        let (notes, mut compared) = (self.devices[0].notes(), 0);
        for (path, text) in NOTES.into_iter().filter(|(path, _)| !self.excused.contains(*path)) {
            let typed = self.typed.get(path).map_or("", String::as_str);
            assert_eq!(notes[path], format!("{text}{typed}"), "{path} after {:#?}", self.told);
            compared += 1;
        }
        let may_stay = self.excused.contains(NEW_NOTE) || self.typed.contains_key(NEW_NOTE);
        assert!(may_stay || !notes.contains_key(NEW_NOTE), "{:#?}", self.told);
        // One device may have redone a grade while the other undid the topic's adoption.
        assert!(self.devices[0].logged() == 0 || !self.excused.is_empty(), "{:#?}", self.told);
        compared
    }
}

fn notes_among(files: &Files) -> BTreeMap<String, String> {
    let notes = files.iter().filter(|(path, _)| !path.starts_with(".palee/") && !path.starts_with("PALEE/"));
    notes.map(|(path, bytes)| (path.clone(), String::from_utf8_lossy(bytes).into_owned())).collect()
}

/// What was typed, and the lines of the first notes that no command has a reason to change.
fn users_lines(course: &Course) -> BTreeSet<(String, String)> {
    let is_users = |line: &&str| line.starts_with("Mine") || ["# A", "B", "tags: [x]"].contains(line);
    let lines = |(path, text): (String, String)| {
        text.lines().filter(is_users).map(|line| (path.clone(), line.to_owned())).collect::<Vec<_>>()
    };
    course.notes().into_iter().flat_map(lines).collect()
}

fn command(course: &Course, note: &str, random: &mut Rng) -> (String, Result<Receipt>) {
    let (workspace, topic) = (&course.workspace, note.to_owned());
    let is_topic = course.notes().get(note).is_some_and(|text| text.contains("palee_id"));
    let (name, result) = match random.u8(..13) {
        _ if !is_topic && note == NEW_NOTE => ("import", course.import(ROADMAP)),
        ..6 if !is_topic => {
            ("adopt", course.adopt(&AdoptRequest { paths: vec![topic], ..Default::default() }))
        }
        _ if !is_topic => ("adopt all", course.adopt_all()),
        ..5 => {
            let request = ReviewRequest { topic, grade: random.u8(1..=5).to_string(), ..Default::default() };
            ("review", block_on(review(workspace, &request)).map(|it| it.receipt))
        }
        5 => {
            let debug = random.choice(["0.25", "1"]).map(Into::into);
            let request = AssessRequest { topic, debug, ..Default::default() };
            ("assess", block_on(assess(workspace, &request)).map(|it| it.receipt))
        }
        6 => {
            ("know the folder d, at", block_on(mark_known(workspace, &strings(&["d"]))).map(|it| it.receipt))
        }
        7 => (
            "pause or resume",
            block_on(set_status(
                workspace,
                &[note.into()],
                if random.bool() { StatusChange::Pause } else { StatusChange::Resume },
            )),
        ),
        8 => ("postpone", block_on(postpone(workspace, note))),
        9 => {
            let request = DependRequest { topic, add: strings(&["c.md"]), ..Default::default() };
            ("depend", block_on(depend(workspace, &request)))
        }
        10 => {
            let request = UnadoptRequest { paths: vec![topic], also: Vec::new() };
            ("stop tracking", block_on(unadopt(workspace, &request)))
        }
        _ => {
            let request = RepairRequest { safe_repairs: true, ..Default::default() };
            ("repair the vault, at", block_on(repair(workspace, &request)))
        }
    };
    (format!("{name} {note}"), result)
}

/// Gives how many notes were compared with their first bytes.
fn play(carried: Carried, seed: u64) -> usize {
    let (random, mut story) = (&mut Rng::with_seed(seed), Story::new(carried));
    let (mut device, mut compared) = (0, 0);
    story.told.push(format!("seed {seed}"));
    for step in 0..STEPS {
        story.devices[0].set_clock(&format!("2027-01-{:02}T{}:00:00Z", 2 + step / 2, 10 + step % 2), 0);
        if random.u8(..4) == 0 {
            device = 1 - device;
            // Now and then the learner picks up the other device before it has synced.
            if random.u8(..4) > 0 {
                story.sync();
            }
        } else {
            story.step(random, device);
        }
        story.assert_notes_and_log_agree(device);
        compared += story.copy().assert_undoing_everything_restores();
    }
    compared
}

/// `PALEE_SEEDS=100..200` plays other stories.
fn play_all(carried: Carried) {
    let asked = std::env::var("PALEE_SEEDS").ok().and_then(|seeds| {
        let (from, to) = seeds.split_once("..")?;
        Some(from.parse().ok()?..to.parse().ok()?)
    });
    let seeds = asked.unwrap_or(SEEDS);
    let compared: usize = seeds.clone().map(|seed| play(carried, seed)).sum();
    assert!(compared > seeds.count() * STEPS * NOTES.len() / 2, "too many notes were excused: {compared}");
}

#[test]
fn two_devices_whose_sync_carries_all_files() {
    play_all(Carried::AllFiles);
}

#[test]
fn two_devices_whose_sync_skips_hidden_folders() {
    play_all(Carried::NoHiddenFolders);
}
