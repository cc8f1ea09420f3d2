//! Spellings and compounds of languages other than English.

use super::{find, marked, paths};

fn finds(query: &str, title: &str) -> bool {
    paths(&find(&[("a/README.md", &format!("# {title}")), ("b/README.md", "# Other")], query).best) == ["a"]
}

#[test]
fn arabic_is_found_however_it_is_spelled() {
    for (one, other) in [
        ("الاحصاء", "الإحصاء"),
        ("كيمياء", "الكيمياء"),
        ("كيميا", "والكيمياء"),
        ("طب", "الطب"),
        ("مصفوفة", "المصفوفات"),
        ("للرياضيات", "ٱلرِّيَاضِيَّات"),
        ("هندسه", "الهنـــدسة"),
        ("درس 12", "درس ١٢"),
        ("12", "१२"),
    ] {
        assert!(finds(one, other) && finds(other, one), "{one} and {other}");
    }
    assert!(!finds("الجبر", "الطب"));
}

#[test]
fn a_compound_is_found_by_each_part_and_finds_its_parts() {
    for (query, title) in [
        ("Theorie", "Wahrscheinlichkeitstheorie"),
        ("Wahrscheinlichkeit", "Wahrscheinlichkeitstheorie"),
        ("Chemie", "Biochemie"),
        ("Dampf", "Donaudampfschiff"),
        ("oppi", "Kielioppi"),
        ("Wahrscheinlichkeitstheorie", "Theorie der Wahrscheinlichkeit"),
        ("Arbeitsrecht", "Recht der Arbeit"),
        ("высокопревосходительствующий", "Высокопревосходительствующий"),
    ] {
        assert!(finds(query, title), "{query} in {title}");
    }
    assert!(!finds("art", "Gegenwart"));
}

#[test]
fn a_compound_comes_after_the_word_itself() {
    let layer = find(&[("a/README.md", "# Zahlentheorie"), ("b/README.md", "# Theorie")], "Theorie");
    assert_eq!(paths(&layer.best), ["b", "a"]);
    assert_eq!(marked(&layer.best[1].title, &layer.best[1].marks.title), ["Zahlentheorie"]);
}
