//! The few words that the reader knows. Question marks and a note's shape do the rest, in any language.

use std::sync::OnceLock;

use crate::base::order::Order;
use crate::base::text::fold;

pub struct Words {
    /// Folded words and phrases, with a bar between them.
    list: &'static str,
    sorted: OnceLock<Vec<&'static str>>,
}

pub static QUESTION: Words = Words::new(
    "q|question|ques|exercise|problem|quiz|f|frage|aufgabe|p|pregunta|pergunta|questão|ejercicio|exercice|d|\
     domanda|vraag|pytanie|soru|fråga|câu hỏi|в|вопрос|питання|задача|问|問|问题|問題|题目|質問|질문|문제|س|سؤال|प्रश्न",
);

pub static ANSWER: Words = Words::new(
    "a|ans|answer|answers|correct answer|solution|solutions|spoiler|antwort|lösung|r|respuesta|solución|resposta|\
     solução|réponse|risposta|soluzione|antwoord|odpowiedź|cevap|svar|jawaban|đáp án|о|ответ|решение|відповідь|\
     答|答案|解答|回答|答え|正解|답|정답|답변|ج|جواب|الجواب|الإجابة|उत्तर",
);

pub static HINT: Words =
    Words::new("hint|hints|tip|clue|hinweis|tipp|pista|dica|indice|подсказка|提示|ヒント|힌트");

/// How a task begins that is set without a question mark.
pub static COMMANDS: Words = Words::new(
    "explain|describe|define|compare|contrast|discuss|name|list|state|give|tell|outline|summarise|summarize|\
     prove|derive|calculate|compute|solve|distinguish|differentiate|identify|mention|enumerate|justify|\
     demonstrate|show that|show how|write|provide|walk me|walk us|talk about|briefly|true or false|answer the|fill in|\
     erkläre|erklären|erläutere|erläutern|beschreibe|beschreiben|nenne|nennen|definiere|vergleiche|\
     explica|explique|describa|defina|compara|enumera|nombra|menciona|descreva|cite|\
     expliquez|décris|décrivez|définissez|définis|comparez|citez|spiega|descrivi|definisci|elenca|\
     beschrijf|noem|wyjaśnij|opisz|wymień|объясни|объясните|опиши|опишите|расскажи|расскажите|назови|\
     назовите|перечислите|сравните|дайте|приведите|поясніть|اشرح|عرف|اذكر|\
     请|請|解释|解釋|简述|簡述|描述|比较|列举|说说|说一下|谈谈|讲讲|介绍一下",
);

/// How such a task ends where the verb comes last.
pub static CLOSING_COMMANDS: Words =
    Words::new("せよ|なさい|ください|述べよ|하시오|하세요|하라|주세요|açıklayın|açıklayınız");

/// How a question ends that needs no mark.
pub static PARTICLES: Words = Words::new("吗|嗎|ですか|ますか|何か|のか|입니까|인가요");

/// These also begin titles that ask nothing, such as "How it works".
pub static INTERROGATIVES: Words =
    Words::new("what|why|how|when|where|which|who|difference|differences|什么|为什么|如何");

/// What a fold is called that only saves room.
pub static ASIDES: Words = Words::new(
    "click|tap|see|show|view|expand|open|reveal|more|read more|details|example|examples|code|source|output|log|\
     logs|screenshot|screenshots|explanation|note|notes|references|translations|点击|展开",
);

pub static CONTENTS: Words = Words::new(
    "table of contents|contents|toc|index|inhalt|inhaltsverzeichnis|índice|contenido|sommaire|\
     table des matières|содержание|оглавление|目录|目錄|目次|목차",
);

/// These ask the reader nothing about the subject.
pub static PLEASANTRIES: Words = Words::new(
    "questions|any questions|what's next|what’s next|what next|what is next|need help|did you know",
);

/// Bold words that only draw the eye.
pub static SIGNPOSTS: Words = Words::new(
    "note|notes|nb|important|warning|caution|tip|example|examples|todo|source|answer|question|not|never|always|\
     must|only|all|no|yes|and|or",
);

/// Headings of what surrounds a subject, and is nothing to recall.
pub static APPARATUS: Words = Words::new("see also|further reading|bibliography|table of contents");

/// The same above a list, but a subject above prose.
pub static APPARATUS_OR_SUBJECT: Words = Words::new("references|reference|sources|resources|links|contents");

/// Keys that are Dataview's, even among cards.
pub static FIELDS: Words = Words::new(
    "author|source|tags|tag|created|modified|updated|date|due|up|parent|related|links|status|rating|type|topic|\
     course|subject|title|url|aliases|category|project|id|deck|difficulty|priority|mood|reviewed|last reviewed|\
     next review|completed|started|finished|deadline|progress|authors|moc|prev",
);

/// What stands before `::` in code, and is no word to learn.
pub static NAMESPACES: Words = Words::new("std|chrono|tokio|serde|dplyr|ggplot2");

impl Words {
    const fn new(list: &'static str) -> Self {
        Self { list, sorted: OnceLock::new() }
    }

    fn sorted(&self) -> &[&'static str] {
        self.sorted.get_or_init(|| {
            let mut words: Vec<_> = self.list.split('|').collect();
            words.order();
            words
        })
    }

    /// Whether `text` is one of them, punctuation aside.
    pub fn has(&self, text: &str) -> bool {
        let text = bare(text);
        text.len() <= LONGEST && self.sorted().binary_search(&&*fold(text)).is_ok()
    }

    pub fn begin(&self, text: &str) -> bool {
        let text = bare(text);
        let folded = fold(&text[..text.floor_char_boundary(LONGEST)]);
        let is_whole =
            |word: &str, rest: &str| is_unspaced(word) || rest.is_empty() || rest.starts_with([' ', ',']);
        // A word that the text begins with sorts shortly before it.
        let before = &self.sorted()[..self.sorted().partition_point(|word| **word <= *folded)];
        let mut near = before.iter().rev().take_while(|word| word.bytes().next() == folded.bytes().next());
        near.any(|word| folded.strip_prefix(word).is_some_and(|rest| is_whole(word, rest)))
    }

    pub fn end(&self, text: &str) -> bool {
        let text = bare(text);
        !text.is_ascii() && self.sorted().iter().copied().any(|word| text.ends_with(word))
    }

    /// Whether a short `text` holds one of them that is more than a letter.
    pub fn are_in(&self, text: &str) -> bool {
        text.len() <= 2 * LONGEST && {
            let spaced = fold(text).replace(|letter: char| !letter.is_alphanumeric(), " ");
            let starts = || [0].into_iter().chain(spaced.match_indices(' ').map(|(at, _)| at + 1));
            let rests: Vec<_> = starts().map(|start| &spaced[start..]).collect();
            let ends_word = |after: &str| after.is_empty() || after.starts_with(' ');
            let holds = |word: &str| match is_unspaced(word) {
                true => !spaced.is_ascii() && spaced.contains(word),
                false => rests.iter().any(|rest| rest.strip_prefix(word).is_some_and(ends_word)),
            };
            self.sorted().iter().copied().filter(|word| word.chars().nth(1).is_some()).any(holds)
        }
    }
}

/// In bytes, with room to spare.
const LONGEST: usize = 40;

fn bare(text: &str) -> &str {
    text.trim_matches(|letter: char| !letter.is_alphanumeric())
}

fn is_unspaced(word: &str) -> bool {
    word.starts_with(is_ideograph)
}

/// Chinese and Japanese, which put no spaces between words.
pub fn is_ideograph(letter: char) -> bool {
    matches!(letter, '\u{3040}'..='\u{9fff}')
}

/// Two ideographs count as a word.
pub fn count_words(text: &str) -> usize {
    let spaced = text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count();
    spaced.max(text.chars().filter(|letter| is_ideograph(*letter)).count() / 2)
}
