//! Outlines and syllabuses, as assistants and teachers write them.

use super::{assert_gists, messages, plan};

pub const CHAT: &str = "Absolutely! Here's a structured 2-week plan to get you started with Python. 🐍

# 🚀 Python in Two Weeks

**Duration:** 2 weeks
**Goal:** Write small programs.

---

## 📅 Week 1: Basics
**Goal:** Get comfortable with the syntax.

- [ ] **Day 1:** Variables and types (1 hour)
- [x] **Day 2: Loops** – `for` and `while`
- [ ] Days 3-4 — Functions
  - Arguments, `*args`
  - Resources: [Defining functions](https://example.com/a_b?x=1&y=2)

**Resources:**
- *Think Python*, chapters 1 to 3

## 📅 Week 2: Structure

1. **Classes**: objects and `__init__`.
2. Testing (advanced) (requires Functions)

## 💡 Tips for Success
- Code every day
- Ask for help

Would you like me to:
- Add exercises
- Make it shorter

Good luck!
";

#[test]
fn a_chats_whole_reply() {
    let plan = plan(CHAT);
    assert_eq!(
        super::gist(&plan),
        "Python in Two Weeks: Variables and types | Loops | Functions | Classes | Testing < Functions"
    );
    let [first, loops, functions, classes, testing] = &plan.items[..] else { panic!() };
    assert_eq!(first.description, ["Time: 1 hour", "Goal: Get comfortable with the syntax."]);
    assert_eq!((&*first.section, first.line, first.resources.len()), ("Week 1: Basics", 13, 1));
    assert_eq!(loops.description, ["for and while"]);
    assert_eq!(functions.description, ["- Arguments, *args"]);
    assert_eq!(functions.resources, ["Defining functions: https://example.com/a_b?x=1&y=2"]);
    assert_eq!(classes.description, ["objects and __init__."]);
    assert_eq!(testing.difficulty.unwrap().to_string(), "advanced");
    assert!(messages(&plan.warnings)[0].contains("left out: Tips for Success"));
}

#[test]
fn sections_and_topics_in_many_shapes() {
    assert_gists(&[
        ("- Sets\n- Logic", ": Sets | Logic"),
        (
            "CS 201\nSpring 2027\n\nUnit 1: Lists\n   Lecture 1. Arrays\n   Lecture 2. Heaps\n\nGRADING\nExams 60%\n",
            "CS 201: Arrays | Heaps",
        ),
        ("**Grading**\n- Exams\n\nWeek 1: Sets\nWeek 2: Logic → how to argue\n", ": Sets | Logic"),
        ("Sets\nLogic\nProofs\n", ": Sets | Logic | Proofs"),
        ("Maths\n\nSets\nLogic\n", "Maths: Sets | Logic"),
        ("Basics\n\tSets\n\tLogic\nMore\n\tProofs\n", ": Sets | Logic | Proofs"),
        ("Maths\n=====\n\nBasics\n------\n* Sets\n* Logic\n", "Maths: Sets | Logic"),
        ("# Maths\n## Sets\nWhat they are.\n## Logic\nHow to argue.\n", "Maths: Sets | Logic"),
        (
            "# Maths\n## Basics\n### Sets\nText.\n### Logic\n## More\n### Proofs\n",
            "Maths: Sets | Logic | Proofs",
        ),
        ("Week 1: Sets\nWeek 2: Logic\nWeek 3 (Jan 19) - Proofs\n", ": Sets | Logic | Proofs"),
        ("Maths 101\n\nWeek 1\nSets\nMaps\n\nWeek 2\nLogic\n", "Maths 101: Sets | Maps | Logic"),
        (
            "Week 1: Basics\nTopics: sets, maps (onto, into), and logic\nWeek 2: More\nTopics:\n- Proofs\n",
            ": sets | maps (onto, into) | logic | Proofs",
        ),
        (
            "**Maths plan**\n\n**Week 1: Basics**\n* Monday: Sets\n* Tuesday: Logic\n\n**Tips**\n* Sleep\n",
            "Maths plan: Sets | Logic",
        ),
        ("### Day 1: Sets\n- Unions\n- Read chapter 1\n### Day 2: Logic\n- Tables\n", ": Sets | Logic"),
        (
            "## Week 1: Sets\n- Read chapter 1\n- Do the drills\n## Week 2: Logic\n- Watch the lecture\n",
            ": Sets | Logic",
        ),
        ("1. Basics\n1.1 Sets\n1.2 Maps\n2. Logic\n", ": Sets | Maps | Logic"),
        ("I. Basics\nA. Sets\nB. Maps\nII. More\nA. Logic\n", ": Sets | Maps | Logic"),
        ("1. Sets\n- unions\n- subsets\n2. Logic\n", ": Sets | Logic"),
        ("•\tSets\n•\tLogic\n", ": Sets | Logic"),
        ("1.\tSets\n2.\tLogic\n", ": Sets | Logic"),
        ("1️⃣ Sets ✅\n2️⃣ Logic\n", ": Sets | Logic"),
        (
            "- Module 1: Basics\n    - Sets\n    - Project: a quiz\n- Module 2\n    - Logic\n",
            ": Sets | Logic",
        ),
        (
            "Here is a plan for you to follow:\n\n```markdown\n# Maths\n1. Sets\n2. Logic\n```\n\nEnjoy!",
            "Maths: Sets | Logic",
        ),
        (
            "---\ntitle: Maths\ntags: [x]\n---\n- [[Sets]]\n- [[Logic|Reasoning]]\n%%\n- Hidden\n%%\n",
            "Maths: Sets | Reasoning",
        ),
        ("1. Sets\n```python\n- x\n```\n2. Logic\n   Prerequisites: 1\n", ": Sets | Logic < Sets"),
        ("# 数学\n## 第一周：基础\n1、集合\n2、逻辑\n", "数学: 集合 | 逻辑"),
        (
            "- Phase 2 trials\n- C++\n- Node.js\n- Practice\n- *args and **kwargs\n",
            ": Phase 2 trials | C++ | Node.js | Practice | *args and **kwargs",
        ),
        (
            "- Sets: unions, subsets and products\n- A/B testing: the basics\n",
            ": Sets | A/B testing: the basics",
        ),
    ]);
}

#[test]
fn a_teachers_syllabus() {
    let syllabus = "# BIO 101: Cell Biology\n\nInstructor: A. Teacher\nOffice hours: Tuesdays\n\n## Course description\n\
        This course is about cells.\n\n## Grading\n- Midterm 40%\n- Final 60%\n\n## Schedule\n\n\
        Week 1 (Sep 3): The cell\nReading: Chapter 1\n\nWeek 2 (Sep 10): Membranes\nReading: Chapter 2\nHomework: Sheet 1\n\n\
        ## Academic integrity\nDo your own work.\n";
    let plan = plan(syllabus);
    assert_eq!(super::gist(&plan), "BIO 101: Cell Biology: The cell | Membranes");
    assert_eq!(plan.items[1].resources, ["Chapter 2"]);
    assert_eq!(plan.items[1].description, ["Homework: Sheet 1"]);
}

#[test]
fn a_schedule_by_dates_has_neither_dates_nor_days_off_for_titles() {
    assert_gists(&[
        (
            "CS 101\nFall 2026\n\nSep 3\tSets\nTue, Sep. 10: Logic\nSep 17\tNo class (holiday)\n24th September - Proofs\n",
            "CS 101: Sets | Logic | Proofs",
        ),
        ("- 2027-01-12 Sets\n- 1/19: Logic\n- Jan 26-30: Spring break\n", ": Sets | Logic"),
        (
            "## Week 1 - Sep 3: Basics\n- Sets\n- Logic\n## Week 2 - Sep 10 - Proofs\n",
            ": Sets | Logic | Proofs",
        ),
        ("Week,Topic\n1,Sets\n2,No class\n3,Logic\n", ": Sets | Logic"),
        (
            "- September 11 attacks\n- 14 July 1789\n- 3/4 Time\n- 2.5D graphics\n- No classical limit\n",
            ": September 11 attacks | 14 July 1789 | 3/4 Time | 2.5D graphics | No classical limit",
        ),
    ]);
}

#[test]
fn a_line_may_end_in_its_prerequisites() {
    let wanted = ": Sets | Logic < Sets | Maps < Sets";
    assert_gists(&[
        (
            "1. **Sets** - basics. Prerequisites: none\n2. Logic - truth. Prerequisites: Sets.\n3. **Maps** — requires Sets",
            wanted,
        ),
        ("1.Sets (Week 1)\n2.Logic [requires: Sets]\n3.Maps (builds on 1)", wanted),
        ("1. Sets (Part 1)\n2. Logic - needs practice", ": Sets (Part 1) | Logic"),
    ]);
    assert_eq!(plan("- Sets\n- Logic - truth. Requires: Sets").items[1].description, ["truth."]);
}

#[test]
fn no_list_item_is_left_out_in_silence() {
    let warnings = plan("- Time: how to measure it\n- Money\n- Policy: fiscal\n- Trade\n").warnings;
    assert!(messages(&warnings)[0].contains("Time: how to measure it and Policy: fiscal"), "{warnings:?}");
}

#[test]
fn prose_is_no_plan() {
    for text in [
        "",
        "Statistics",
        "# Notes\n\nI should learn some statistics.\n",
        "I want to learn.\nIt is hard, but I will try.\nBye\n",
        "I should really learn some statistics this year, and\nperhaps some calculus too, if there\nis time for that.\n",
    ] {
        let problem = palee_core::syllabus::read(None, text.as_bytes()).unwrap_err();
        assert!(problem.hint.unwrap().contains("outline"), "{text}");
    }
}

#[test]
fn last_words_are_no_resource() {
    let items =
        plan("1. Sets\n2. Logic\n\n### Resources\n- A book\n\nLet me know if you would like more!").items;
    assert_eq!(items[0].resources, ["A book"]);
}

#[test]
fn a_note_whose_name_ends_in_an_ornament_is_met() {
    let course = crate::support::Course::new(&[
        ("Week 1 Day 5 - Bäume 🎉.md", ""),
        ("Week 2, Sep 3: Größe 🎉🎉.md", ""),
    ]);
    assert!(super::drafted(&course, "- Bäume\n- Heaps\n").text.contains("Week 1 Day 5 - Bäume"));
}

#[test]
fn an_example_in_a_code_block_is_no_plan() {
    let outline =
        |example: &str| format!("# Docker\n- Images\n- Volumes\n\n```{example}\n```\n\n- Compose\n");
    let compose = outline("yaml\nservices:\n  web:\n    image: nginx\n  db:\n    image: postgres");
    let wanted = "Docker: Images | Volumes | Compose";
    assert_gists(&[(&compose, wanted), (&outline("json\n{ \"port\": ... "), wanted)]);
}

#[test]
fn a_label_such_as_reading_may_be_a_subject() {
    assert_gists(&[
        ("# English\n## Reading\n- Skimming\n## Listening\n- Accents\n", "English: Skimming | Accents"),
        (
            "# HTML\n## Text\n- Lists\n## Links\n- Anchors\n## Images\n- Alt text\n",
            "HTML: Lists | Anchors | Alt text",
        ),
        ("# HTML\n## Text\n- Lists\n## Images\n- Alt text\n## Links\n- A book\n", "HTML: Lists | Alt text"),
        (
            "# HTML\n## Text\n- Lists\n## Links\n- https://example.com\n## Images\n- Alt text\n",
            "HTML: Lists | Alt text",
        ),
        ("# Py\n## Basics\n- Names\n## Further reading\n- Lutz\n## Loops\n- For\n", "Py: Names | For"),
        ("# Py\n## Basics\n- Names\n## Resources\n- Lutz\n## Loops\n- For\n", "Py: Names | For"),
        (
            "# E\n## Week 1: Argument\n- Thesis\n- Reading:\n  - Strunk\n- Writing:\n  - 500 words\n",
            "E: Thesis | Writing",
        ),
        ("# M\n## Week 1\n- Sets\n## Reading\n- A book\n## Week 2\n- Logic\n", "M: Sets | Logic"),
        (
            "# M\n## Sets\n- Unions\n## Reading\n- A book\n## Logic\n- Proofs\n## Reading\n- Another\n",
            "M: Unions | Proofs",
        ),
    ]);
}

#[test]
fn a_description_of_symbols_is_kept() {
    let items =
        plan("# Shell\n- Operators: `++`, `--`\n- **Pipes**: `|`, `>`\n- **Loops**.\n- **Files** - ✅\n")
            .items;
    assert_eq!(
        items.iter().map(|item| item.description.concat()).collect::<Vec<_>>(),
        ["++, --", "|, >", "", ""]
    );
}
