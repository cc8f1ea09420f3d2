//! What the name of a column, a key or a label says about its value.

use super::words::{camel_apart, name_key};
use crate::base::text::is_among;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    /// The lower the rank, the surer it is that this is the title.
    Title(usize),
    /// The plan's own id or number for a topic.
    Key,
    Needs,
    Difficulty,
    Description,
    Resources,
    /// The path of its note.
    Note,
    /// The week or module that it is in.
    Section,
    /// Anything else about a topic, which goes into the description under its name.
    Extra,
    /// What is about a course and no topic, such as its grading.
    Aside,
}

const TITLES: [&str; 4] = [
    "topic title thema titel tema titulo sujet titre 主题 标题 课题",
    "name lesson subject concept lecture",
    "focus theme content skill subtopic label cover covered inhalt 内容",
    "chapter module unit step kapitel modul",
];
const FIELDS: [(Field, &str); 9] = [
    (
        Field::Needs,
        "prerequisite prereq requisite require required requirement need depend dependson dependency dependencie dep \
         after buildson blockedby voraussetzung voraussetzungen prerequi prerrequisito requisito 前置 先修 前置知识",
    ),
    (Field::Key, "id # no nr num number key code slug order index 序号"),
    (Field::Difficulty, "difficulty level schwierigkeit niveau dificultad nivel 难度"),
    (
        Field::Description,
        "description desc summary detail note overview about why comment beschreibung notizen descripcion 描述 说明",
    ),
    (
        Field::Resources,
        "resource link url reading read watch video book reference material source doc textbook ressource ressourcen \
         recurso literatur 资源",
    ),
    (Field::Note, "path file filename"),
    (Field::Section, "week phase section stage part month category group area woche semana semaine 周"),
    (
        Field::Extra,
        "goal objective outcome practice exercise project homework assignment task activity activitie deliverable \
         milestone checkpoint quiz time duration hour minute day date due deadline status ziel ubung dauer 目标 练习",
    ),
    (
        Field::Aside,
        "tip advice grading grade policy policie instructor professor email office attendance integrity logistic faq \
         conclusion thought routine contact information assessment",
    ),
];
/// Words that only qualify the others, as in `Recommended reading`.
const QUALIFIERS: &str = "a academic additional and bonus class core course daily estimated est extra few final for \
    free further general hands helpful key late learning list main mini of on optional or pre pro recommended some \
    study success suggested the to useful weekly your";

impl Field {
    /// For a column or a key, which is always the name of something: its last known word decides.
    pub fn of_name(name: &str) -> Option<Self> {
        let fields = fields_in(name);
        let decisive =
            [Self::Needs, Self::Difficulty].into_iter().find(|field| fields.contains(&Some(*field)));
        let title = fields.iter().flatten().find(|field| matches!(field, Self::Title(_)));
        match fields.iter().rev().find_map(|field| *field) {
            _ if decisive.is_some() && !fields.contains(&Some(Self::Resources)) => decisive,
            // `Module name` is a title only where there is no topic, and `Week no.` is no topic's number.
            Some(Self::Title(_)) if fields[0] != Some(Self::Section) => title.copied(),
            Some(Self::Title(_)) => Some(Self::Title(TITLES.len())),
            Some(Self::Key) if fields[0] == Some(Self::Section) => fields[0],
            last => last,
        }
    }

    /// For words in an outline, which may as well be a subject: each must be known.
    pub fn of_label(label: &str) -> Option<Self> {
        fields_in(label).iter().all(Option::is_some).then(|| Self::of_name(label))?
    }

    fn of_word(word: &str) -> Option<Self> {
        let has = |words: &str| {
            is_among(words, word) || word.strip_suffix('s').is_some_and(|one| is_among(words, one))
        };
        let title = TITLES.iter().position(|words| has(words)).map(Self::Title);
        title.or_else(|| FIELDS.iter().find(|(_, words)| has(words)).map(|(field, _)| *field))
    }
}

fn fields_in(name: &str) -> Vec<Option<Field>> {
    if name.len() > 60 {
        return Vec::new();
    }
    let key = name_key(&camel_apart(name.split('(').next().unwrap_or_default()));
    match Field::of_word(&key.replace(' ', "")) {
        Some(whole) => vec![Some(whole)],
        None => key.split(' ').filter(|word| !is_among(QUALIFIERS, word)).map(Field::of_word).collect(),
    }
}
