//! Seeded property tests of the reader, the splicer and the cycle search.

use fastrand::Rng;
use palee_core::adopt::{Choices, adoption_edit, check_editable};
use palee_core::graph::Graph;
use palee_core::note::yaml::Value;
use palee_core::note::{Change, Note};
use palee_core::topic::TopicId;
use palee_core::undo::{Reverted, revert};
use palee_core::write::Edit;

use crate::support::path;

const KEYS: [&str; 6] = ["a", "b", "title", "depends_on", "due_at", "z"];
const SOURCES: [&str; 14] = [
    "",
    " 007",
    " 1.10 # why",
    " 'it''s'",
    "   \"q\"  ",
    " [a,b]",
    " [a, # why\n  b]",
    "\n  - x # why\n\n  - y",
    "\n- x",
    " |+\n  kept\n",
    " >-\n  folded\n  # text",
    "\n  inner: {k: v}",
    " héllo\n  wörld",
    " [[Link]]",
];
const TEXTS: [&str; 12] =
    ["x", "y", "a: b", "null", "1.10", "- a", "#", "'\"\\", "a\nb", "[[L|x]]", "a, b", "日本\u{85}語"];
const BODIES: [&str; 4] = ["", "Text", "# T\n\n---\na: 1\n---\n", "---\n\nProse\n"];

fn pick<T: Copy>(random: &mut Rng, options: &[T]) -> T {
    options[random.usize(..options.len())]
}

fn random_note(random: &mut Rng) -> String {
    let mut text = String::from(pick(random, &["", "", "\u{feff}"]));
    if random.u8(..8) > 0 {
        text += "---\n";
        for key in KEYS {
            if random.bool() {
                text += &format!(
                    "{key}:{}\n{}",
                    pick(random, &SOURCES),
                    pick(random, &["", "", "\n", "# why\n"])
                );
            }
        }
        text += "---\n";
    }
    text += pick(random, &BODIES);
    text.replace('\n', pick(random, &["\n", "\r\n"]))
}

fn random_changes(random: &mut Rng) -> Vec<(&'static str, Change)> {
    let change = |key| {
        let change = match random.u8(..10) {
            0 => Change::Remove,
            1 => Change::Set(Value::Null),
            2 => Change::Set(Value::Number(f64::from(random.u8(..)) / 100.0)),
            3 => Change::Set(Value::text(pick(random, &TEXTS))),
            4 => Change::Set(Value::texts(
                (0..random.u8(..4)).map(|_| pick(random, &TEXTS)).collect::<Vec<_>>(),
            )),
            _ => return None,
        };
        Some((key, change))
    };
    KEYS.into_iter().filter_map(change).collect()
}

fn undone(edit: &Edit, text: &str) -> String {
    let mut left = Vec::new();
    let Ok(Reverted::Text(reverted)) = revert(edit, text, &mut left) else { panic!("{text:?}") };
    assert_eq!(left, [], "{text:?}");
    reverted
}

#[test]
fn an_edit_changes_only_its_keys_and_undo_is_its_inverse() {
    for seed in 0..3_000 {
        let random = &mut Rng::with_seed(seed);
        let (before, changes) = (random_note(random), random_changes(random));
        let old = Note::parse(&before).unwrap();
        let Ok(edited) = old.edit(changes.clone()) else {
            // Removing the key after a `|+` value can hand that value another blank line.
            assert!(
                before.contains("|+") && changes.iter().any(|(_, c)| *c == Change::Remove),
                "{before:?} {changes:?}"
            );
            continue;
        };
        let after = edited.patch.apply(&before).unwrap();
        let new = Note::parse(&after).unwrap();

        assert_eq!(new.body(), old.body());
        assert_eq!(after.matches("# why").count(), before.matches("# why").count(), "{before:?} {after:?}");
        assert!(!before.contains('\r') || !after.replace("\r\n", "").contains('\n'), "{after:?}");
        for key in KEYS {
            match changes.iter().find(|(changed, _)| *changed == key) {
                Some((_, Change::Set(value))) => assert!(value.is_said_by(new.property(key).unwrap())),
                Some(_) => assert_eq!(new.property(key), None),
                None => assert_eq!(new.property(key), old.property(key)),
            }
        }
        let Some(edit) = Edit::change(&path("a.md"), &old, edited) else { continue };
        assert_eq!(undone(&edit, &after), before);
        assert_eq!(undone(&edit, &format!("{after}Later.")), format!("{before}Later."), "{changes:?}");
    }
}

/// Lines in any order, valid together or not: the plain ones, and those that change what later lines mean.
fn random_lines(random: &mut Rng) -> String {
    let plain = ["a: 1", "b: x y", "c:", "d: []", "e: [f, g]", "due_at: 2027-01-09", "h : null", "lapses: 0"];
    let others = "i: |+;j: >;  k;  l: 1;- m;n: \"o;p\";q: [r,;s];];{;};t: {u: 1,;? v;: w;&x y: 1;z: *x;aa: &x;\
        # why;#why; \tff: 1;...;;\t;  ;!!set;bb;cc: 1 # why;dd: !!str;palee_id:;palee_schema: 2;ee: 1\r;%YAML 1.2";
    let others: Vec<_> = others.split(';').collect();
    let line_end = pick(random, &["\n", "\n", "\r\n"]);
    let lines = (0..random.u8(..7))
        .flat_map(|_| [if random.bool() { pick(random, &plain) } else { pick(random, &others) }, line_end]);
    lines.collect()
}

#[test]
fn a_preview_foresees_each_refusal_of_adoption() {
    let (path, id) = (path("a.md"), TopicId::new("T-a"));
    let mut refusals = 0;
    for seed in 0..20_000 {
        let text = format!("---\n{}---\n", random_lines(&mut Rng::with_seed(seed)));
        let Ok(note) = Note::parse(&text) else { continue };
        let refusal = adoption_edit(&note, &path, &id, &Choices::default()).err();
        assert_eq!(check_editable(&note, &path, &id).err(), refusal, "{text:?}");
        refusals += usize::from(refusal.is_some());
    }
    assert!(refusals > 0);
}

/// Whether a walk of one edge or more leads from each topic to each other.
fn naive_reach(needs: &[Vec<usize>]) -> Vec<Vec<bool>> {
    let topics = 0..needs.len();
    let mut reach: Vec<Vec<_>> =
        needs.iter().map(|row| topics.clone().map(|to| row.contains(&to)).collect()).collect();
    for via in topics.clone() {
        for from in topics.clone() {
            for to in topics.clone() {
                reach[from][to] |= reach[from][via] && reach[via][to];
            }
        }
    }
    reach
}

#[test]
fn the_cycle_search_agrees_with_a_naive_one() {
    for seed in 0..3_000 {
        let random = &mut Rng::with_seed(seed);
        let size = random.usize(1..10);
        let needs: Vec<Vec<_>> =
            (0..size).map(|_| (0..random.usize(..3)).map(|_| random.usize(..size)).collect()).collect();
        let (reach, graph) = (naive_reach(&needs), Graph::new(needs.clone()));
        let group_of =
            |topic: usize| (0..size).filter(|&other| reach[topic][other] && reach[other][topic]).collect();
        let mut expected: Vec<Vec<_>> =
            (0..size).filter(|&topic| reach[topic][topic]).map(group_of).collect();
        expected.sort();
        expected.dedup();
        let groups = graph.cyclic_groups();
        assert_eq!(
            groups.iter().map(|group| group.topics.clone()).collect::<Vec<_>>(),
            expected,
            "{needs:?}"
        );

        let cycles: Vec<_> = groups.iter().flat_map(|group| graph.cycles_in(group, |_| true)).collect();
        let shown: Vec<_> = cycles.iter().flat_map(|c| c.iter().zip(c.iter().cycle().skip(1))).collect();
        assert!(shown.iter().all(|(from, to)| needs[**from].contains(to)), "{needs:?}");
        for (from, row) in needs.iter().enumerate() {
            assert!(row.iter().all(|to| shown.contains(&(&from, to)) == reach[*to][from]), "{needs:?}");
        }
    }
}
