//! What to ask of an assistant, for a plan that imports at once.

pub const PROMPT: &str = r#"Write me a study plan.

Subject: (what you want to learn)
What I know already: (your level)
Time: (such as 5 hours a week for 6 weeks)

Reply with one YAML code block in exactly this form:

```yaml
title: "Statistics"
topics:
  - id: probability
    title: "Probability"
    path: "Statistics/Probability.md"
    difficulty: beginner
    depends_on: []
    description: "Events, independence and conditional probability."
    resources:
      - "A book or a page: https://example.com/probability"
  - id: bayes
    title: "Bayes' theorem"
    path: "Statistics/Bayes theorem.md"
    difficulty: intermediate
    depends_on: [probability]
    description: "Updating a belief with evidence."
```

Rules:
- Each topic is one idea that takes one sitting. List them in the order of study, with no weeks or phases around them.
- Each id is unique, in lower case with hyphens.
- depends_on lists the ids of earlier topics that this one cannot be understood without, and no others.
- path is the course's folder and a file name. The name has none of these signs: / \ : * ? " < > | # ^ [ ]
- difficulty is beginner, intermediate or advanced.
- description is one or two sentences of plain text.
- Give only resources that you are sure exist.
- Put every text in straight double quotes, and use no other keys.
"#;
