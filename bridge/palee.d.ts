// Generated from core/src by every build. Do not edit it, and commit it with the change to the core.

/**
 * The topic at `path` is to need the one at `needs`.
 */
export interface Accepted {
    path: VaultPath;
    needs: VaultPath;
}

/**
 * Every list may be given item by item, or as text with commas.
 */
export interface AdoptRequest {
    /**
     * Notes and folders. One note alone is adopted whatever kind it is.
     */
    paths?: string[];
    all?: boolean;
    include?: string[];
    exclude?: string[];
    tags?: string[];
    /**
     * Each as `course=Physics`.
     */
    properties?: string[];
    /**
     * Only the notes that one of these links to.
     */
    hubs?: string[];
    include_special?: boolean;
    unticked?: VaultPath[];
    /**
     * In a batch, for the notes that have none. For one note, in place of its own.
     */
    difficulty?: string | null;
    /**
     * For one note only, in place of its own.
     */
    title?: string | null;
    /**
     * For one note only, in place of its own: ids or `[[links]]`.
     */
    depends_on?: string[] | null;
}

export interface AdoptionCounts {
    adopt: number;
    already_topic: number;
    excluded: number;
    set_aside: number;
    untagged: number;
    unmatched: number;
    unticked: number;
    attention: number;
}

export type AdoptionFate = "adopt" | "already_topic" | "excluded" | "set_aside" | "untagged" | "unmatched" | "unticked" | "attention";

export interface AdoptionPreview {
    id: PreviewId;
    summary: string;
    total: number;
    counts: AdoptionCounts;
    /**
     * Present when the request names one note, which needs no further confirmation.
     */
    one_note: OneNote | null;
    warnings: Problem[];
}

export interface AdoptionRow {
    path: VaultPath;
    fate: AdoptionFate;
    /**
     * The title that it gets, for a note that is adopted or only unticked.
     */
    title: string | null;
    /**
     * Whether that title is not simply the note's name.
     */
    is_retitled: boolean;
    /**
     * Empty for a note that is adopted.
     */
    reason: string;
    /**
     * For a note that needs attention.
     */
    problem: Problem | null;
}

/**
 * What the learner has agreed to for the topic in view.
 */
export interface Agreed {
    force: boolean;
    replace: boolean;
}

export interface AllClear {
    /**
     * False if there was nothing to check.
     */
    is_well: boolean;
    heading: string;
    detail: string;
}

export interface Answer {
    score: Score;
    name: string;
    description: string;
}

export interface AnswerOption {
    text: string;
    is_right: boolean;
}

export interface AnswerReceipt extends Receipt {
    topic: TopicId;
    question: QuestionId;
    grade: Grade;
    is_right: boolean;
}

export interface AnswerRequest {
    topic: string;
    /**
     * Its id.
     */
    question: string;
    /**
     * `right`, `wrong`, or 0 to 5.
     */
    grade: string;
}

/**
 * Topics go by their ids, so the choices outlast a change to the plan.
 */
export interface Arrangement {
    unticked?: string[];
    /**
     * In the order in which they were made: an id, and by how many places it went down.
     */
    moves?: [string, number][];
    /**
     * The order alone is kept, and no topic gains a prerequisite.
     */
    order_only?: boolean;
}

export interface Ask extends TopicLabel {
    prompt: string;
    questions: SampleQuestion[];
    /**
     * Only if there are no questions.
     */
    cues: Cue[];
}

export interface AskedQuestion {
    path: VaultPath;
    line: number;
    /**
     * Of its note.
     */
    title: string;
    section: string | null;
    /**
     * `Question 2 of 5 · Missed last time`.
     */
    detail: string;
    /**
     * Markdown, as are the answer and the options.
     */
    text: string;
    answer: string;
    is_cut_short: boolean;
    options: AnswerOption[];
    has_several_right: boolean;
    /**
     * Once options have been chosen.
     */
    verdict: Verdict | null;
    can_set_aside: boolean;
}

export interface AssessPreview {
    topic: TopicLabel;
    questions: PillarPrompt[];
    mastery: Score;
    needed: Score;
    is_mastered: boolean;
    summary: string;
    /**
     * What mastering the topic unlocks, if anything.
     */
    unlocks: string | null;
    /**
     * Set if saving would replace values of the learner's own.
     */
    replaces: string | null;
}

export interface AssessReceipt extends Receipt {
    /**
     * Of the topic, if there was just one.
     */
    mastery: Score | null;
    unlocked: TopicLabel[];
}

/**
 * Scores are given as they were typed.
 */
export interface AssessRequest {
    topic?: string;
    conceptual?: string | null;
    practical?: string | null;
    debug?: string | null;
    feynman?: string | null;
    /**
     * Agrees to replace values of the learner's own.
     */
    replace?: boolean;
}

export type BlockView = "today" | "progress";

export interface CheckReport {
    summary: string;
    topics: number;
    errors: number;
    warnings: number;
    repairable: number;
    /**
     * Errors first, then by rule, then in the order of the notes.
     */
    findings: Finding[];
    /**
     * What to show in place of findings, if there are none.
     */
    all_clear: AllClear | null;
    exit_code: number;
}

/**
 * A row to list: the result at index `place` of that group.
 */
export interface Choice {
    group: Group;
    place: number;
}

export type Code = "bad_request" | "bad_pattern" | "bad_grade" | "bad_score" | "bad_day" | "bad_minutes" | "bad_difficulty" | "bad_code_block" | "bad_settings" | "bad_data_folder" | "preview_outdated" | "needs_confirmation" | "no_vault" | "file_too_large" | "too_many_topics" | "yaml_too_deep" | "too_many_aliases" | "folder_too_deep" | "not_found" | "outside_vault" | "hidden_path" | "not_a_folder" | "not_a_note" | "unportable_name" | "ambiguous_path" | "path_taken" | "not_utf8" | "invalid_yaml" | "repeated_key" | "conflict_markers" | "displaced_properties" | "unclosed_properties" | "lone_carriage_return" | "not_properties" | "unsafe_edit" | "no_such_topic" | "ambiguous_topic" | "not_a_topic" | "already_topic" | "no_topics" | "no_such_track" | "bad_value" | "bad_schema" | "newer_schema" | "own_value" | "doubtful_title" | "duplicate_id" | "not_duplicate_id" | "lost_study" | "undone_study" | "unknown_prerequisite" | "not_a_prerequisite" | "guessed_prerequisites" | "cycle" | "no_roadmap" | "invalid_roadmap" | "bad_entry" | "unknown_key" | "repeated_note" | "shared_note" | "retitled_note" | "reused_id" | "untitled_roadmap" | "ignored_list" | "doubtful_link" | "unreadable_plan" | "dropped_topic" | "archived_topic" | "removed_prerequisite" | "more_problems" | "no_such_question" | "no_session" | "session_running" | "bad_session_record" | "stale_digest" | "record_differs" | "no_such_exam" | "bad_exam_record" | "busy" | "lock_lost" | "note_locked" | "note_changed" | "note_gone" | "read_only" | "disk_failed" | "rollback_unfinished" | "recovered" | "journal_left" | "journal_damaged" | "log_pending" | "cancelled" | "not_in_history" | "newer_history" | "incomplete_history" | "changed_since" | "later_study" | "unexpected";

export interface CourseList {
    summary: string;
    /**
     * Those that were started, and then the others, the likeliest first.
     */
    courses: CourseOffer[];
}

export interface CourseMap {
    /**
     * With no topics, it says what to do.
     */
    summary: string;
    /**
     * How many topics the scope has, with its guests. `topics` may hold fewer.
     */
    total: number;
    counts: StateCount[];
    topics: CourseTopic[];
    /**
     * For each of `topics`. None until it is started.
     */
    recall: (MapRecall | null)[];
    groups: MapGroup[];
    links: MapLink[];
    /**
     * The topic to show first, as an index into `topics`.
     */
    start: number;
    /**
     * The indices in `topics` of those that lie on a cycle.
     */
    tangled: number[];
    cycles: Problem[];
    /**
     * The indices in `topics` of those that were brought in from outside the scope.
     */
    guests: number[];
    /**
     * The scopes of the running exams, to be given when a topic is selected.
     */
    exams: Scope[];
}

export interface CourseNews {
    name: string;
    notes: number;
    message: string;
}

export interface CourseNote {
    path: VaultPath;
    /**
     * Its first heading, if its name says nothing.
     */
    title: string | null;
    /**
     * It does not match, but a note that does links to it.
     */
    is_linked: boolean;
    /**
     * At first, and for a linked note once those are taken in.
     */
    is_ticked: boolean;
    /**
     * False if it cannot be a topic.
     */
    is_usable: boolean;
    /**
     * Why it is not ticked.
     */
    reason: string;
}

export interface CourseNotes {
    name: string;
    scope: Scope;
    with_linked: boolean;
    /**
     * How many topics a course of this name has already. They have no rows.
     */
    topics: number;
    /**
     * The ticked first. The linked ones are among them, whether or not they are asked for.
     */
    rows: CourseNote[];
}

export interface CourseOffer {
    name: string;
    /**
     * What gathers its notes.
     */
    by: ScopePart;
    scope: Scope;
    notes: number;
    started: boolean;
    /**
     * How many have come to match since it was started.
     */
    new_notes: number;
    description: string;
}

export interface CourseProposal {
    id: PreviewId;
    name: string;
    /**
     * How many notes join.
     */
    notes: number;
    /**
     * Whether the course has topics already.
     */
    is_started: boolean;
    /**
     * The likely ones first. Later calls name them by their places here.
     */
    suggestions: Suggestion[];
}

export interface CourseRequest {
    /**
     * A scope of one folder needs none.
     */
    name?: string;
    /**
     * If it is empty, that of the started or offered course with this name.
     */
    scope?: Scope;
    /**
     * Whether to take in the notes that its own link to. Without it, as the course has it.
     */
    with_linked?: boolean | null;
}

/**
 * A topic, and where it stands today.
 */
export interface CourseTopic {
    id: TopicId;
    title: string;
    path: VaultPath;
    state: TopicState;
    mastery: Score;
}

export interface CreatedTopic {
    path: VaultPath;
    readme: VaultPath;
    /**
     * Of the README, which is the topic to study.
     */
    id: TopicId;
    receipt: Receipt;
}

export interface Crumb {
    name: string;
    path: VaultPath;
}

export interface Cue {
    /**
     * 0 for the note's outermost headings.
     */
    depth: number;
    text: string;
}

export interface CueRow extends Cue {
    path: VaultPath;
}

export interface CurvePoint {
    day: Day;
    recall: number;
}

/**
 * A calendar day with no time zone, written `YYYY-MM-DD`.
 */
export type Day = string;

export interface DayCount {
    day: Day;
    reviews: number;
    /**
     * From 0 to 1, against the busiest day.
     */
    share: number;
}

export interface DependPreview {
    summary: string;
    topic: TopicLabel;
    /**
     * As they would be afterwards.
     */
    prerequisites: Prerequisite[];
    changes: FieldChange[];
}

/**
 * Topics are named by id, path or title. One to remove may also be named as `depends_on` spells it.
 */
export interface DependRequest {
    topic: string;
    add?: string[];
    remove?: string[];
}

export interface Dependent {
    topic: TopicLabel;
    /**
     * The titles of the prerequisites that it loses.
     */
    needs: string[];
}

export interface Diagnosis {
    /**
     * None if there is nothing to say.
     */
    diagnosis: string | null;
    /**
     * The prerequisites that are most likely at fault, the likeliest first.
     */
    check_first: Suspect[];
    /**
     * The topic's own, if its prerequisites are sound.
     */
    missed_questions: QuestionLink[];
    /**
     * After a failed first check: the topics that rest on the same answer of a placement, and are unchecked.
     */
    inferred_with: TopicLabel[];
    /**
     * The paths of the topics to review, in order, if the learner takes the advice.
     */
    detour: string[];
}

export type Difficulty = "beginner" | "intermediate" | "advanced";

export interface Draft {
    title: string;
    summary: string;
    /**
     * The roadmap, as YAML.
     */
    text: string;
    topics: number;
    prerequisites: number;
    /**
     * Whether asking for the supporting notes would add any.
     */
    has_supporting: boolean;
    left_out: LeftOut[];
    warnings: Problem[];
}

/**
 * What to do with a draft that an interruption left.
 */
export type DraftAction = "resume" | "save" | "discard" | "ignore";

export interface DraftRequest {
    /**
     * Ignored for a plan.
     */
    folder?: string;
    /**
     * Also draft overviews, and the notes that go with a lesson.
     */
    supporting?: boolean;
    /**
     * Only the notes of the folder that are within it.
     */
    scope?: Scope;
    /**
     * In place of the plan's or the folder's name. Empty for none.
     */
    title?: string;
    /**
     * The order alone is kept, and no topic gains a prerequisite.
     */
    order_only?: boolean;
}

/**
 * Minutes of first readings and of reviews, by the notes' lengths.
 */
export interface Effort {
    reading: number;
    review: number;
}

export interface Exam {
    name: string;
    on: Day;
    /**
     * A day.
     */
    minutes: number;
    scope: Scope;
    /**
     * When the preparation began.
     */
    since: Day;
}

export interface ExamList {
    /**
     * Today or ahead, the nearest first.
     */
    exams: ExamReport[];
    past: Exam[];
    problems: Problem[];
}

export interface ExamPreview {
    exam: ExamReport;
    /**
     * Set if another exam of that name would be replaced.
     */
    replaces: string | null;
}

export interface ExamReceipt {
    message: string;
    exam: ExamReport;
}

export interface ExamReport extends Exam {
    /**
     * Its scope in words: `the folder Biology`.
     */
    covers: string;
    days_left: number;
    topics: number;
    unseen: number;
    /**
     * The mean chance on the day, if the plan is followed until then.
     */
    expected_recall: number;
    on_track: boolean;
    /**
     * The minutes a day that would put it on track, while the other exams keep theirs.
     * None if it is, or if a day has too few.
     */
    minutes_needed: number | null;
    /**
     * The same in words: `in 12 days`, then the figures, then what to make of them.
     */
    when: string;
    detail: string;
    verdict: string;
    /**
     * The mean chance of recall from today until the day: with the plan, and with no more study.
     */
    road: CurvePoint[];
    without_study: CurvePoint[];
    /**
     * The day by which everything will have been read, if anything is unread now.
     */
    all_read_on: Day | null;
    /**
     * A name in its scope that no longer fits any topic.
     */
    problem: Problem | null;
}

/**
 * As it was typed. What is left out stays as the exam has it.
 */
export interface ExamRequest {
    name?: string;
    on?: string | null;
    minutes?: string | null;
    scope?: Scope | null;
    /**
     * The name that the exam has had so far, if it may be another.
     */
    was?: string | null;
    /**
     * When its preparation began, for an exam that is set again after its removal.
     */
    since?: Day | null;
}

export interface Export {
    title: string;
    summary: string;
    /**
     * The roadmap, as YAML.
     */
    text: string;
    topics: number;
    warnings: Problem[];
}

export interface Fading {
    summary: string;
    /**
     * The weakest first. They may lie outside the scope.
     */
    matches: MapMatches;
}

/**
 * What a call throws, or rejects with.
 */
export interface Failure {
    problem: Problem;
    exit_code: number;
}

/**
 * Why the shell could not do what was asked.
 */
export type Fault = { fault: "changed" } | { fault: "read_only" } | { fault: "too_large" } | { fault: "failed"; message: string };

/**
 * A property before and after an edit, as text for a preview. None means that it is absent.
 */
export interface FieldChange {
    key: string;
    old: string | null;
    new: string | null;
}

export interface Finding {
    severity: Severity;
    rule: Rule;
    problem: Problem;
    /**
     * What the safe repair does, if there is one.
     */
    repair: string | null;
    /**
     * For a duplicate id: the notes, of which the user picks the one that keeps it.
     */
    holders: VaultPath[];
    /**
     * For a prerequisite that is no topic, which the user may remove.
     */
    missing: Missing | null;
}

export interface FirstStep {
    id: TopicId;
    title: string;
    path: VaultPath;
    state: TopicState;
}

export interface Fit {
    reviews: number;
    /**
     * The fitted ones if they predict better, and otherwise those that there were.
     */
    weights: number[];
    is_better: boolean;
}

export interface FolderEntry {
    name: string;
    is_folder: boolean;
    size: number;
    /**
     * Milliseconds, by the disk's clock.
     */
    modified: number;
}

/**
 * A folder or a note in a list of results.
 */
export interface Found {
    path: VaultPath;
    /**
     * Its path from the layer's folder, unless that only repeats the title.
     */
    place: string | null;
    /**
     * None for a note, and without a query.
     */
    tier: Tier | null;
    title: string;
    /**
     * Its definition.
     */
    summary: string;
    score: number;
    /**
     * Whether one of its names is the query, word for word.
     */
    is_exact: boolean;
    /**
     * The folder below this one in which the match lies.
     */
    below: VaultPath | null;
    /**
     * The note in which the match lies.
     */
    note: VaultPath | null;
    /**
     * Where the match lies, in words, unless it is in the title or the summary.
     */
    reason: string | null;
    /**
     * Whether it has subfolders within the six layers.
     */
    has_more: boolean;
    marks: Marks;
}

export interface GoalPath {
    summary: string;
    goal: CourseTopic;
    /**
     * Whether the goal is mastered.
     */
    reached: boolean;
    /**
     * The goal comes last.
     */
    topics: CourseTopic[];
    /**
     * Cycles and unknown prerequisites, which studying cannot clear.
     */
    obstacles: Problem[];
}

export interface GoalStanding {
    topic: TopicLabel;
    is_reached: boolean;
    message: string;
}

/**
 * How well a topic was recalled, from 0 to 5.
 */
export type Grade = number;

export interface GradeChoice {
    grade: Grade;
    is_pass: boolean;
    name: string;
    description: string;
    /**
     * How long it would be until the next review.
     */
    interval: string;
}

/**
 * One of the four lists of a [`Layer`].
 */
export type Group = "here" | "candidates" | "best" | "notes";

export interface HistoryEntry {
    version: number;
    operation: Operation;
    /**
     * How many notes it changed.
     */
    notes: number;
    /**
     * Whether it wrote to the study log.
     */
    logged?: boolean;
    /**
     * For an undo.
     */
    undid?: Undid;
    /**
     * Its summary cannot be read, so only its id and its time are known.
     */
    is_damaged?: boolean;
}

/**
 * Who is running the core.
 */
export interface Host {
    shell: Shell;
    /**
     * What messages call the device: its host name. On a phone, a random name that the device keeps.
     */
    device: string;
    /**
     * Random, and kept outside the vault. None where it cannot be kept.
     */
    device_id?: string | null;
    /**
     * Linux's boot id and pid namespace, outside of which `pid` means nothing. None on other systems.
     */
    pid_space?: string | null;
    /**
     * 0 where there are no process ids.
     */
    pid: number;
    /**
     * The vault's absolute path, or its name where it has none.
     */
    root: string;
    /**
     * Usually `.obsidian`.
     */
    config_folder: VaultPath;
    /**
     * The terminal's current folder, if that is in the vault.
     */
    working_folder: VaultPath | null;
    /**
     * Decides how a suggested command is quoted.
     */
    is_windows?: boolean;
}

export interface ImportCounts {
    create: number;
    update: number;
    unchanged: number;
    failed: number;
    archive: number;
    left_out: number;
}

export type ImportFate = "create" | "update" | "unchanged" | "failed" | "archive" | "left_out";

export interface ImportOptions {
    archive_dropped?: boolean;
    /**
     * Put back the prerequisites that the learner has removed.
     */
    restore_prerequisites?: boolean;
}

export interface ImportPreview {
    id: PreviewId;
    summary: string;
    /**
     * The name of the track.
     */
    title: string;
    total: number;
    counts: ImportCounts;
    /**
     * Whether importing would write anything. Never with errors.
     */
    has_changes: boolean;
    /**
     * How many topics it would create, update or archive.
     */
    changing: number;
    /**
     * The topics of its track that it no longer lists, and that `archive_dropped` archives.
     */
    dropped: TopicLabel[];
    /**
     * What `restore_prerequisites` puts back.
     */
    removed_prerequisites: RemovedPrerequisite[];
    errors: Problem[];
    warnings: Problem[];
    /**
     * What the import would end with.
     */
    exit_code: number;
}

export interface ImportRow {
    /**
     * The roadmap's id for the topic.
     */
    id: TopicId;
    title: string;
    path: VaultPath;
    fate: ImportFate;
    /**
     * The titles of the prerequisites that the roadmap gives it, in words.
     */
    builds_on: string;
    /**
     * For an update.
     */
    changes: FieldChange[];
    /**
     * For a failure.
     */
    problem: Problem | null;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
}

/**
 * Milliseconds since 1970, written as UTC in ISO 8601.
 */
export type Instant = string;

/**
 * Of several on one topic, the last here counts.
 */
export type Knowing = "unsure" | "knows" | "lacks";

/**
 * A name that was let go.
 */
export interface Lapsed {
    name: ScopeName;
    on: Day;
}

export interface LastGrade {
    message: string;
    operation: OperationId;
}

export interface LaterChange {
    label: string;
    /**
     * None for study that only a note shows.
     */
    at: Instant | null;
}

export interface Layer {
    query: string;
    /**
     * The folder that is being searched. The vault's root is the empty path.
     */
    folder: VaultPath;
    /**
     * The folder above. None at the root.
     */
    parent: VaultPath | null;
    /**
     * The breadcrumbs from the root to `folder`.
     */
    trail: Crumb[];
    /**
     * The depth of the candidates: 1 for the root's subfolders.
     */
    layer: number;
    /**
     * False once `folder` is at the greatest depth that is searched.
     */
    can_go_on: boolean;
    /**
     * `folder` itself, if it matches and no candidate has a higher tier. Else empty.
     */
    here: Found[];
    /**
     * Subfolders, by tier and then by relevance. Without a query, all of them by name.
     */
    candidates: Found[];
    /**
     * How many more subfolders matched than `candidates` holds.
     */
    more_candidates: number;
    /**
     * Folders at any depth that match by their own text, the best first.
     */
    best: Found[];
    /**
     * Notes whose titles match.
     */
    notes: Found[];
    /**
     * Names the words of the query that no note has, if there are matches in spite of them.
     */
    caveat: string | null;
    /**
     * What to say if nothing matches, or the learner wants none of it.
     */
    no_match: string;
    /**
     * Where a new topic of this name would go.
     */
    new_topic: string;
    /**
     * What to list at first.
     */
    offer: Offer;
    /**
     * What to list once the learner has asked for the hidden candidates.
     */
    whole_offer: Offer;
}

export interface LeftOut {
    path: VaultPath;
    reason: Omission;
}

export type LinkTarget = { opens: "today"; scope: Scope | null } | { opens: "quiz"; subject: Subject } | { opens: "topic"; path: VaultPath };

/** In columns, because 100,000 objects are slow to hand over. */
export interface Listing {
    paths: string[];
    /** Milliseconds. */
    modified: number[];
    sizes: number[];
    /** The places in `paths` of the files that are read-only. */
    readOnly: number[];
    folders: string[];
    /** Folders that could not be listed, each with the reason. */
    unreadable: [string, string][];
}

export interface MadeQuestion {
    text: string;
    /**
     * Where in `text` the learner goes on typing, in UTF-16 units: at whichever part is still missing.
     */
    cursor: number;
}

export interface MapFocus {
    topic: CourseTopic;
    /**
     * Its state, in a sentence.
     */
    standing: string;
    needs: Neighbours;
    unlocks: Neighbours;
}

/**
 * Topics with the same prerequisites and the same dependents, which can therefore share their lines.
 */
export interface MapGroup {
    /**
     * 0 holds the foundations.
     */
    layer: number;
    /**
     * Indices into the map's `topics`.
     */
    topics: number[];
}

/**
 * Each topic of the group `to` needs each of the group `from`. Only a cycle's links can lead upwards.
 */
export interface MapLink {
    from: number;
    to: number;
    in_cycle: boolean;
}

export interface MapMatches {
    total: number;
    /**
     * The best of them.
     */
    paths: VaultPath[];
}

export interface MapRecall {
    chance: number;
    band: "strong" | "fading" | "weak";
    words: string;
}

export interface MapRequest {
    scope?: Scope;
    /**
     * The path of the topic to show the neighbourhood of, if the scope is too large to show.
     */
    near?: string;
    /**
     * Show only what `near` builds on and leads to, from the whole vault.
     */
    surroundings?: boolean;
    /**
     * The paths of topics to show even if they lie outside the scope.
     */
    guests?: string[];
}

/**
 * The matched words of each text: from and to, in UTF-16 units.
 */
export interface Marks {
    title: [number, number][];
    summary: [number, number][];
    reason: [number, number][];
}

export interface Missing {
    /**
     * As the first topic that needs it spells it.
     */
    reference: string;
    /**
     * The title that it had, if that is known.
     */
    title: string | null;
    needed_by: VaultPath[];
}

export interface NamedReference {
    /**
     * As it goes into `depends_on`.
     */
    reference: string;
    /**
     * Null if it is no topic.
     */
    title: string | null;
}

export interface Neighbours {
    /**
     * How many are directly connected to the topic.
     */
    total: number;
    /**
     * The first of those.
     */
    topics: CourseTopic[];
    /**
     * The topics on the map to highlight: all that are connected in this direction, directly or not.
     */
    lit: VaultPath[];
}

export interface NewTopic {
    /**
     * The folder, as it was typed.
     */
    path: string;
    definition?: string;
    boundary?: string;
}

export interface Offer {
    /**
     * Group after group, and no folder twice.
     */
    choices: Choice[];
    /**
     * How many of the layer's candidates are not among them.
     */
    hidden: number;
    /**
     * The choice that Enter confirms.
     */
    likeliest: number;
    /**
     * The choice to drill into without asking which.
     */
    obvious: number | null;
}

export interface OfferedKey {
    key: string;
    notes: number;
}

/**
 * Why a note of the folder is not in its draft.
 */
export type Omission = "supporting" | "overview" | "translation" | "placeholder" | "solution" | "template" | "asset" | "formality" | "tool" | "copy" | "excluded" | "attention";

/**
 * What the note would be as a topic, with the request's choices.
 */
export interface OneNote {
    path: VaultPath;
    title: string;
    difficulty: Difficulty;
    prerequisites: NamedReference[];
    /**
     * The note's own values that the choices replace.
     */
    replaces: FieldChange[];
}

/**
 * One run of the writer.
 */
export interface Operation {
    id: OperationId;
    kind: OperationKind;
    label: string;
    at: Instant;
    device: string;
}

export type OperationId = string;

export type OperationKind = "adopt" | "import" | "unadopt" | "repair" | "review" | "assess" | "status" | "question" | "prerequisites" | "create" | "undo" | "redo" | "other";

/**
 * The workspace, and what each feature keeps between calls.
 */
export class Palee {
    free(): void;
    [Symbol.dispose](): void;
    acceptSuggestions(accepted: Accepted[]): Promise<Receipt>;
    addToSession(topic: string | null | undefined, notes: string): Promise<SessionReceipt>;
    adopt(preview: PreviewId): Promise<Receipt>;
    /**
     * The lines that one of the request's notes would get.
     */
    adoptionLines(request: AdoptRequest, path: string): Promise<string[]>;
    /**
     * Rows of the last preview, or of the adoption that followed it. No `fates` means all.
     */
    adoptionRows(fates: AdoptionFate[], start: number, count: number): AdoptionRow[];
    answer(request: AnswerRequest): Promise<AnswerReceipt>;
    applyPlacement(request: PlacementRequest): Promise<AssessReceipt>;
    assess(request: AssessRequest): Promise<AssessReceipt>;
    /**
     * Whether a menu offers to adopt it, as of the last refresh.
     */
    canAdopt(path: string, is_folder: boolean): boolean;
    /**
     * Whether it would change the topic, or one in the folder, as of the last refresh.
     */
    canSetStatus(path: string, change: StatusChange): boolean;
    /**
     * What is wrong with a list of patterns, if anything.
     */
    checkPatterns(patterns: string): Problem | undefined;
    checkSchema(): Promise<SchemaReport>;
    /**
     * With `strict`, warnings set the exit code too.
     */
    checkVault(strict: boolean): Promise<CheckReport>;
    /**
     * Saves the running session's notes. Gives what someone else has added to the draft meanwhile.
     */
    checkpointSession(notes: string): Promise<string | undefined>;
    /**
     * A command to suggest, such as `review {TOPIC} 0-5`, with `values` quoted in place of the words in braces.
     */
    command(template: string, values: string[]): string;
    courseMap(request: MapRequest): Promise<CourseMap>;
    /**
     * The new notes of the courses in `scope`, as of the last refresh.
     */
    courseNews(scope: Scope): Promise<CourseNews[]>;
    courseNotes(request: CourseRequest): Promise<CourseNotes>;
    courses(): Promise<CourseList>;
    createTopic(topic: NewTopic): Promise<CreatedTopic>;
    /**
     * The learner's day, which may start at another hour than the calendar's.
     */
    day(): string;
    depend(request: DependRequest): Promise<Receipt>;
    draftPlan(request: DraftRequest, bytes: Uint8Array | number[], file_name?: string | null): Promise<Draft>;
    draft(request: DraftRequest): Promise<Draft>;
    editScope(scope: Scope, edit: ScopeEdit): Scope;
    /**
     * `notes` are added to those that it has.
     */
    endSession(topic: string | null | undefined, notes: string): Promise<SessionReceipt>;
    /**
     * Copies the records to a new data folder, and gives the value to store in the settings.
     */
    enterDataFolder(folder: string): Promise<string>;
    /**
     * For a quiz.
     */
    examSubject(name: string): Promise<Subject>;
    exams(): Promise<ExamList>;
    exportRoadmap(scope: Scope): Promise<Export>;
    fadingOnMap(request: MapRequest): Promise<Fading>;
    /**
     * One layer, as of the last `prepareFind`. Without a query it lists every subfolder.
     */
    find(query: string, folder: string): Promise<Layer>;
    /**
     * What `fit` takes, if a fit is due.
     */
    fitTask(): Promise<Uint8Array | undefined>;
    /**
     * The folder that a typed path means: one below `from`, else one from the vault's root.
     */
    folderAt(path: string, from: string): Promise<string>;
    /**
     * For a folder that has been renamed or moved.
     */
    followFolderInExams(from: string, to: string): Promise<void>;
    /**
     * What an `obsidian://palee` link opens. `query` is a JSON object of its keys and values.
     */
    followLink(query: string): Promise<LinkTarget>;
    followRenameInCourses(from: string, to: string): Promise<void>;
    /**
     * Has the next `sessionOverview` read the records again. Safe at any moment.
     */
    forgetSessionRecords(): void;
    /**
     * `topic` is an id, a path or a part of a title.
     */
    goalPath(topic: string): Promise<GoalPath>;
    /**
     * Whether the note is a topic or the folder holds one, as of the last refresh.
     */
    hasTopics(path: string): boolean;
    /**
     * The newest first. An entry with `undid` is an undo, which can be redone.
     */
    history(): Promise<HistoryEntry[]>;
    importRoadmap(preview: PreviewId): Promise<Receipt>;
    /**
     * Rows of the last preview, or of the import that followed it. No `fates` means all.
     */
    importRows(fates: ImportFate[], start: number, count: number): ImportRow[];
    /**
     * Whether the topic's last review failed, as of the last refresh.
     */
    isFailing(path: string): boolean;
    /**
     * Whether to offer importing the file, as of the last refresh.
     */
    isRoadmap(path: string): boolean;
    /**
     * Gives what to tell the learner, if anything.
     */
    keepFit(fit: Fit): Promise<string | undefined>;
    /**
     * Undefined if what Today is narrowed to can stay as it is.
     */
    keepScope(chosen: Scope, lapsed: Lapsed[]): Promise<Upkeep | undefined>;
    /**
     * Once the new folder is in the settings: clears the old one, and says what was moved.
     */
    leaveDataFolder(old: string): Promise<string>;
    /**
     * What a quiz would ask.
     */
    listQuiz(request: QuizRequest): Promise<QuestionList>;
    /**
     * Reads the plugin's `data.json` from the vault.
     */
    loadSettings(): Promise<Settings>;
    lookForRoadmaps(other_files: string[]): Promise<void>;
    /**
     * The callout for a selection in the editor, given a little of the text on each side.
     */
    makeQuestion(before: string, selection: string, after: string): MadeQuestion;
    /**
     * `shown` are the paths of the map's topics, and `exams` are the map's too. As of the last refresh.
     */
    mapFocus(path: string, shown: string[], exams: Scope[]): MapFocus | undefined;
    mapName(request: MapRequest): string;
    /**
     * The saved request once the note or folder `old` has been renamed.
     */
    mapRequestAfterRename(json: string, old: string, renamed: string): MapRequest;
    /**
     * Takes topics, notes and folders.
     */
    markKnown(names: string[]): Promise<AssessReceipt>;
    /**
     * Those of `folders` to offer for what was typed, the closest first.
     */
    matchFolders(folders: string[], typed: string, most: number): string[];
    /**
     * `turn` is that of the page on which the move was made. Gives a receipt if there is one to show.
     */
    moveInQuiz(turn: number, made: QuizMove): Promise<Receipt | undefined>;
    /**
     * `page` is the one on which the move was made. Gives a receipt if there is one to show.
     */
    moveInRound(page: number, made: RoundMove): Promise<Receipt | undefined>;
    /**
     * A call that panics never settles, so `on_panic` tells the shell to replace this instance.
     */
    constructor(host: Host, port: Port, on_panic: (message: string) => void);
    /**
     * `near` is the path of the topic to stay around, if the scope is too large to draw.
     */
    placementMap(request: PlacementRequest, near?: string | null): Promise<PlacementMap>;
    placementResult(request: PlacementRequest): Promise<PlacementResult>;
    /**
     * The next question, and how things stand.
     */
    placement(request: PlacementRequest): Promise<PlacementStep>;
    postpone(topic: string): Promise<Receipt>;
    /**
     * Builds the search index, or brings it up to date by reading the notes that changed.
     */
    prepareFind(): Promise<void>;
    /**
     * Cheap to call again with other filters: only notes that changed are read again.
     */
    previewAdoption(request: AdoptRequest): Promise<AdoptionPreview>;
    previewAssessment(request: AssessRequest): Promise<AssessPreview>;
    previewDepend(request: DependRequest): Promise<DependPreview>;
    previewExam(request: ExamRequest): Promise<ExamPreview>;
    /**
     * For a roadmap and nothing else. Pasted text has no name.
     */
    previewImport(bytes: Uint8Array | number[], file_name?: string | null, options?: ImportOptions | null): Promise<ImportPreview>;
    /**
     * For a roadmap, any other plan, or a folder. `bytes` are those of pasted text or of a file of the device.
     */
    previewPlan(request: PlanPreviewRequest, bytes: Uint8Array | number[]): Promise<PlanPreview>;
    /**
     * Of the newest undo unless one is named. Undefined if there is none.
     */
    previewRedo(operation?: string | null): Promise<UndoPreview | undefined>;
    previewRepair(request: RepairRequest): Promise<RepairPreview>;
    previewStatus(names: string[], change: StatusChange): Promise<StatusPreview>;
    previewUnadopt(request: UnadoptRequest): Promise<UnadoptPreview>;
    /**
     * Of the newest entry unless one is named. Undefined if the history is empty.
     */
    previewUndo(operation?: string | null, with_later?: boolean | null): Promise<UndoPreview | undefined>;
    progress(scope: Scope): Promise<ProgressReport>;
    /**
     * `ticked` are paths of the course's notes.
     */
    proposeCourse(request: CourseRequest, ticked: string[]): Promise<CourseProposal>;
    /**
     * `accepted` are places among the proposal's suggestions, here and below.
     */
    proposedMap(proposal: PreviewId, accepted: Uint32Array | number[]): CourseMap;
    questions(subject: Subject): Promise<QuestionList>;
    /**
     * Undefined until a quiz has been started.
     */
    quizPage(): Promise<QuizPage | undefined>;
    /**
     * The value as one word of a command. Undefined if no quoting can make it safe.
     */
    quoted(value: string): string | undefined;
    /**
     * Reads the text of a `palee` code block.
     */
    readBlock(source: string): Promise<StudyBlock>;
    readReply(answer: string): Reply;
    rebuildSessionIndex(): Promise<string>;
    recoverAtStart(): Promise<StartupRecovery>;
    /**
     * Reads no note and writes nothing unless something was interrupted. A conflict means that work is under way.
     */
    recover(other_devices: boolean): Promise<Recovery>;
    redo(operation: string): Promise<Receipt>;
    /**
     * Brings the index up to date, and gives the number of topics.
     */
    refresh(): Promise<number>;
    /**
     * Gives what to tell the learner.
     */
    removeExam(name: string): Promise<string>;
    repair(request: RepairRequest): Promise<Receipt>;
    /**
     * The retentions that the settings offer, ascending.
     */
    retentionChoices(): Float64Array;
    review(request: ReviewRequest): Promise<ReviewReceipt>;
    /**
     * What the round of reviews shows now. `scope` is what Today is narrowed to.
     */
    roundPage(scope: Scope): Promise<RoundPage>;
    /**
     * Keeps the text of a draft or an export as a new note in `folder`.
     */
    saveRoadmap(folder: string, title: string, text: string): Promise<SavedRoadmap>;
    /**
     * From the JSON of a saved workspace, which may hold anything.
     */
    savedMapRequest(json: string): MapRequest;
    /**
     * What to narrow to, as of the last refresh.
     */
    scopeChoices(text: string, most: number): Promise<ScopeChoice[]>;
    scopeNames(scope: Scope): ScopeName[];
    /**
     * As of the last refresh.
     */
    searchMap(request: MapRequest, text: string): MapMatches;
    /**
     * The drafts to settle before a start, and the topic to start on. `action` is for all of them.
     */
    sessionOpening(topic?: string | null, action?: DraftAction | null): Promise<SessionOpening>;
    /**
     * Titles are as of the last refresh.
     */
    sessionOverview(): Promise<SessionOverview>;
    sessions(topic?: string | null): Promise<SessionList>;
    setExam(request: ExamRequest): Promise<ExamReceipt>;
    setQuestionAside(topic: string, question: string, aside: boolean): Promise<Receipt>;
    /**
     * Takes topics, notes and folders.
     */
    setStatus(names: string[], change: StatusChange): Promise<Receipt>;
    /**
     * The text of `data.json` with the keys of `change`, which is JSON too. Fails if the file cannot be read.
     */
    settingsWith(change: string): Promise<string>;
    /**
     * Those in force, which are the defaults until some have been read.
     */
    settings(): Settings;
    settleDraft(id: string, action: DraftAction): Promise<SessionReceipt>;
    /**
     * For the folders and hub notes of a scope, which are kept from the vault's root.
     */
    spelledFromRoot(typed: string): string;
    startCourse(proposal: PreviewId, accepted: Uint32Array | number[]): Promise<StartedCourse>;
    startQuiz(request: QuizRequest): Promise<void>;
    /**
     * Without a topic, on that of the last session.
     */
    startSession(topic?: string | null): Promise<SessionReceipt>;
    suggestFolders(path: string, most: number): Promise<Found[]>;
    suggestPrerequisites(request: SuggestRequest): Promise<Suggestions>;
    /**
     * The roadmaps that were last looked for. With a search, every file that fits it, those first.
     */
    suggestRoadmaps(search: string): RoadmapFile[];
    /**
     * As of the last refresh.
     */
    suggestTopics(text: string, most: number): TopicLabel[];
    today(request: TodayRequest): Promise<Today>;
    /**
     * As of the last refresh.
     */
    topicAt(path: string): TopicLabel | undefined;
    /**
     * What to show of a folder that the learner has confirmed. `matched` is the `note` of its match.
     */
    topicFolder(folder: string, matched?: string | null): Promise<TopicFolder>;
    topicReport(topic: string): Promise<TopicReport>;
    /**
     * As of the last refresh.
     */
    topicWithId(id: string): TopicLabel | undefined;
    /**
     * For vault events: marks the note to be read again. Safe at any moment.
     */
    touch(path: string): void;
    unadopt(request: UnadoptRequest): Promise<Receipt>;
    undo(operation: string, with_later?: boolean | null): Promise<Receipt>;
    /**
     * Takes the text of `data.json`, and gives every setting with its value or its default.
     */
    useSettings(json: string): Settings;
    usualExamMinutes(): number;
    whyStuck(topic: string): Promise<StuckReport>;
}

export type Phase = "reading" | "preparing" | "writing" | "rolling_back";

export type Pillar = "conceptual" | "practical" | "debug" | "feynman";

export interface PillarMean {
    pillar: Pillar;
    name: string;
    mean: Score;
    /**
     * The mean as it is to be shown.
     */
    figure: string;
}

export interface PillarPrompt {
    pillar: Pillar;
    name: string;
    question: string;
    answers: Answer[];
    /**
     * What the note says now.
     */
    score: Score | null;
    /**
     * A value of the learner's own that stands where this score would go.
     */
    own_value: string | null;
}

export interface PlacedFolder {
    path: string;
    open: number;
    /**
     * Of the open ones.
     */
    ticked: number;
}

export interface PlacedTopic extends TopicLabel {
    /**
     * Its place among `known` and `others` together, which ticking does not change.
     */
    order: number;
    placing: Placing;
    /**
     * Empty if the placing says it all.
     */
    reason: string;
}

export interface PlacementAnswer {
    topic: string;
    reply: Knowing;
}

export interface PlacementCounts {
    known: number;
    to_learn: number;
    open: number;
    /**
     * How many of the open ones could still be asked about.
     */
    unasked: number;
}

export interface PlacementMap {
    map: CourseMap;
    /**
     * For each of the map's topics. None for one that is mastered or archived already.
     */
    placings: (Placing | null)[];
}

export interface PlacementRequest {
    scope?: Scope;
    /**
     * Their order does not matter.
     */
    answers?: PlacementAnswer[];
    /**
     * Changes to the result, of which the later win.
     */
    ticks?: Tick[];
    /**
     * How many to ask at most, if not the usual twenty.
     */
    questions?: number | null;
    /**
     * The names were not typed, so one that fits nothing is of a note that has gone, and is passed over.
     */
    is_stored?: boolean;
}

export interface PlacementResult {
    summary: string;
    /**
     * When they will be checked.
     */
    outlook: string | null;
    /**
     * What applying the result marks as known.
     */
    known: PlacedTopic[];
    others: PlacedTopic[];
    /**
     * Those with several open topics, which can be ticked at once.
     */
    folders: PlacedFolder[];
}

export interface PlacementStep {
    /**
     * None at the end.
     */
    ask: Ask | null;
    asked: number;
    /**
     * `Question 3 of at most 20`.
     */
    position: string;
    /**
     * `12 known, 30 to learn, 5 open`.
     */
    standing: string;
    /**
     * Of the topics that are neither mastered nor archived.
     */
    counts: PlacementCounts;
}

export type Placing = "answered" | "inferred" | "open" | "ruled_out" | "lacking";

export interface PlanPreview {
    preview: ImportPreview;
    /**
     * The roadmap that would be imported, unless that is the source as it stands.
     */
    text: string | null;
    /**
     * For a draft: what it holds, and what it left out.
     */
    draft_summary: string | null;
    has_supporting: boolean;
}

/**
 * One of `folder`, `path` and the bytes that come with the request is the source.
 */
export interface PlanPreviewRequest {
    folder?: string | null;
    /**
     * A file of the vault.
     */
    path?: VaultPath | null;
    /**
     * Of the file that the bytes are from. None for pasted text.
     */
    file_name?: string | null;
    /**
     * For a draft, in place of its own. Empty for none.
     */
    title?: string;
    supporting?: boolean;
    arrangement?: Arrangement;
    options?: ImportOptions;
}

/** Paths are from the vault's root, with `/`. A call that throws has failed with that message. */
export interface Port {
    /** Every folder, and every file with one of the extensions in any case, but none with a dot first or in `skip`. */
    list(extensions: string[], skip: string[]): Promise<Listing>;
    /**
     * From the disk, byte for byte, hidden files too. Null is no file, and one above `limit` is a fault.
     * The bytes need only last until the port's next call.
     */
    read(paths: string[], limit: number): Promise<(Uint8Array | Fault | null)[]>;
    /**
     * In order, each compared with `expected` inside its write, up to the first that fails. Null if none does.
     * A note is written in place, so that it keeps its creation time.
     */
    replace(replacements: Replacement[]): Promise<Stopped | null>;
    /** Where each path is, or would be, once links are followed. Null is outside the vault. */
    resolve(paths: string[]): Promise<(string | null)[]>;
    /** Saves the unsaved text of open editors. */
    saveEditors(): Promise<void>;

    /** One level of a folder, hidden or not. A missing folder is empty. */
    entries(folder: string): Promise<FolderEntry[]>;
    /** One of PALEE's own files, making its folders. With `flush` it is on disk afterwards, where that can be promised. */
    write(path: string, bytes: Uint8Array, flush: boolean): Promise<void>;
    /** UTF-8 text, making the file and its folders if need be. */
    append(path: string, bytes: Uint8Array): Promise<void>;
    /** PALEE's own files, in order. A missing one is no failure. */
    remove(paths: string[]): Promise<void>;
    /** Does nothing if the folder is missing or holds anything. */
    removeEmptyFolder(folder: string): Promise<void>;

    /** Lets the page paint if that is due. True if the user has cancelled. */
    pause(progress: Progress): Promise<boolean>;
    sleep(millis: number): Promise<void>;
    /** Whether that process runs here, and the device has been up for `ageMillis`. False where there is no telling. */
    isRunning(pid: number, ageMillis: number): boolean;
}

export interface Prerequisite {
    /**
     * As `depends_on` spells it.
     */
    reference: string;
    /**
     * None if it names no topic.
     */
    topic: TopicLabel | null;
}

export type PreviewId = number;

export interface Problem {
    kind: ProblemKind;
    code: Code;
    /**
     * A sentence that does not repeat `path`.
     */
    message: string;
    path: VaultPath | null;
    /**
     * Counted from 1, in the whole file.
     */
    line: number | null;
    hint: string | null;
}

export type ProblemKind = "partial" | "usage" | "invalid" | "conflict" | "io" | "cancelled";

export interface Progress {
    phase: Phase;
    done: number;
    total: number;
    /**
     * Such as `Reading notes: 64 of 1,204`.
     */
    message: string;
    can_cancel: boolean;
}

export interface ProgressReport {
    day: Day;
    /**
     * What was asked for, without a goal: that holds only what is not mastered, and would show no progress.
     */
    scope: Scope;
    summary: string;
    overall: Standing;
    tracks: Standing[];
    folders: Standing[];
    /**
     * How many topics the means of `pillars` are taken over.
     */
    assessed: number;
    pillars: PillarMean[];
    /**
     * From a Monday until today.
     */
    reviews_by_day: DayCount[];
    reviews_summary: string;
    /**
     * Days in a row with a review, up to today or yesterday.
     */
    streak: number;
    /**
     * From today on. What is overdue is today's, and what the daily limit holds over is the next day's.
     */
    load: DayCount[];
    load_summary: string;
    /**
     * Those that are today or ahead, and touch the scope.
     */
    exams: ExamReport[];
    /**
     * The weakest few, the worst first.
     */
    weak_questions: QuestionLink[];
}

export type QuestionForm = "heading" | "bold" | "item" | "callout" | "fold" | "label" | "paragraph" | "card" | "gap";

/**
 * Unique within a note. The log holds these, so the way in which they are made must never change.
 */
export type QuestionId = string;

/**
 * Enough to show a question on one line, and to open its note there.
 */
export interface QuestionLink {
    id: QuestionId;
    path: VaultPath;
    line: number;
    /**
     * Of its note.
     */
    title: string;
    excerpt: string;
    detail: string | null;
    /**
     * Its last answer was wrong, so a drill would ask it.
     */
    is_missed: boolean;
}

export interface QuestionList {
    summary: string;
    questions: QuestionRow[];
    /**
     * Of the notes that have no question.
     */
    cues: CueRow[];
    /**
     * Without those that are set aside.
     */
    total: number;
    seen: number;
    /**
     * Notes that could not be read.
     */
    problems: Problem[];
}

export interface QuestionRow extends Record {
    id: QuestionId;
    topic: TopicId | null;
    path: VaultPath;
    line: number;
    section: string | null;
    form: QuestionForm;
    /**
     * On one line, without markup.
     */
    excerpt: string;
    question: string;
    /**
     * It begins with the right options, if there are any.
     */
    answer: string;
    options: AnswerOption[];
}

/**
 * In the order in which they are asked.
 */
export type QuestionState = "missed" | "fading" | "new" | "known" | "set_aside";

export type QuizMark = "right" | "wrong" | "passed" | "in_view" | "to_come";

export type QuizMove = "right" | "wrong" | { choose: number[] } | "move_on" | "skip" | "set_aside" | "undo" | "end" | "ask_missed" | "ask_more";

export interface QuizPage {
    /**
     * To be given with a move.
     */
    turn: number;
    /**
     * None at the end.
     */
    question: AskedQuestion | null;
    /**
     * So far.
     */
    result: QuizResult;
    /**
     * One for each question of the sitting.
     */
    marks: QuizMark[];
    /**
     * The move that Undo would take back.
     */
    last_move: string | null;
}

export interface QuizRequest {
    subject?: Subject;
    /**
     * As it was typed.
     */
    count?: string | null;
    only_missed?: boolean;
}

export interface QuizResult {
    /**
     * `4 of 5 right`, or why nothing was asked.
     */
    summary: string;
    /**
     * `12 of 298 questions seen`.
     */
    coverage: string;
    /**
     * The same as a sentence, or else what to do next.
     */
    remark: string;
    /**
     * The missed questions, note by note. Each has its section as the detail.
     */
    reread: QuestionLink[];
    /**
     * For the topic, if anything was answered.
     */
    suggested_grade: Grade | null;
    has_more: boolean;
    /**
     * Notes that could not be read.
     */
    problems: Problem[];
}

/**
 * What the user is told after a change.
 */
export interface Receipt {
    message: string;
    /**
     * What to undo, if anything changed.
     */
    operation: OperationId | null;
    /**
     * What to redo, after an undo.
     */
    redo?: OperationId;
    /**
     * How many notes were changed, created or removed.
     */
    notes: number;
    /**
     * Parts that failed, and notes that were left.
     */
    problems: Problem[];
    exit_code: number;
}

export interface Record {
    state: QuestionState;
    /**
     * How often PALEE has had an answer.
     */
    asked: number;
    missed: number;
    last_asked: Day | null;
    /**
     * An estimate, from 0 to 1.
     */
    recall: number | null;
}

export interface Recovery {
    /**
     * Heads `done` and `remarks`. None if both are empty.
     */
    summary: string | null;
    /**
     * What to tell someone who asked, if there is nothing else to tell.
     */
    all_clear: string | null;
    /**
     * One sentence for each operation that was finished or rolled back.
     */
    done: string[];
    /**
     * Notes that were left as they are, and journals that were.
     */
    remarks: Problem[];
    /**
     * One sentence for each unfinished operation of another device, which is recovered only if asked.
     */
    offers: string[];
}

export interface Refusal {
    problem: Problem;
    exit_code: number;
}

/**
 * A prerequisite that the roadmap gives, and the learner has removed.
 */
export interface RemovedPrerequisite {
    topic: TopicLabel;
    prerequisite: TopicLabel;
}

export interface Repair {
    path: VaultPath;
    changes: FieldChange[];
}

export interface RepairPreview {
    summary: string;
    repairs: Repair[];
    /**
     * Notes that cannot be repaired after all.
     */
    problems: Problem[];
}

export interface RepairRequest {
    /**
     * Whether to make the repairs that findings offer.
     */
    safe_repairs?: boolean;
    /**
     * Limits those repairs to these notes, unless it is empty.
     */
    only?: VaultPath[];
    /**
     * Notes that keep a duplicated id. The other holders get new ones.
     */
    keep?: string[];
    /**
     * Prerequisites that are no topics, each by id, link or title. Every topic that needs one loses it.
     */
    remove?: string[];
}

export interface Replacement {
    path: string;
    /** Null: the note must not exist, and missing folders are made. */
    expected: Uint8Array | null;
    /** Null: the note is removed. Otherwise valid UTF-8. */
    text: Uint8Array | null;
}

export type Reply = { kind: "blank" } | { kind: "none" } | { kind: "back" } | { kind: "here" } | { kind: "number"; number: number } | { kind: "more"; number: number | null } | { kind: "path" };

export interface ReviewReceipt extends Receipt, Diagnosis {
    topic: TopicLabel;
    grade: Grade;
    /**
     * False for an early pass, which leaves the schedule alone.
     */
    counted: boolean;
    /**
     * The review's id in the log, which is also `operation`.
     */
    logged_as: OperationId;
    interval_days: number;
    due_at: Day | null;
    /**
     * It went well, and the topic is not mastered yet.
     */
    offer_assessment: boolean;
    /**
     * The exam that an early pass counts toward.
     */
    counts_toward: string | null;
    /**
     * Set after a hard pass, if the course cannot go on until the topic is assessed.
     */
    stalled: Stall | null;
}

export interface ReviewRequest {
    topic: string;
    /**
     * As it was typed.
     */
    grade: string;
    /**
     * Lets a pass count ahead of the due day.
     */
    force?: boolean;
    /**
     * Agrees to replace values of the learner's own.
     */
    replace?: boolean;
}

export interface ReviewRow {
    day: Day;
    at: Instant;
    grade: Grade;
    is_pass: boolean;
    name: string;
    /**
     * None for an early pass.
     */
    interval_days: number | null;
    detail: string;
}

export interface ReviewSheet {
    topic: TopicLabel;
    /**
     * A new topic is read. Any other is recalled first.
     */
    is_new: boolean;
    /**
     * The note holds nothing to study yet.
     */
    is_stub: boolean;
    /**
     * One line on where the topic stands.
     */
    detail: string;
    cues: Cue[];
    /**
     * Markdown, without a first heading that repeats the title.
     */
    body: string;
    is_cut_short: boolean;
    grades: GradeChoice[];
    /**
     * Says when the next review is, if no grade would differ in that.
     */
    same_interval: string | null;
    /**
     * Set ahead of the due day, when a pass counts only if it is forced.
     */
    early: string | null;
    /**
     * Said in its place, if an exam is what the review is for.
     */
    counts_toward: string | null;
    /**
     * Set if a grade would replace values of the learner's own.
     */
    replaces: string | null;
}

export interface RoadmapFile {
    path: VaultPath;
    /**
     * Whether it seems to hold one.
     */
    is_roadmap: boolean;
}

export type RoundMove = { start: RoundStart } | { agree: Agreed } | { ask: { turn: number; made: QuizMove } } | "reveal" | { grade: Grade } | "know" | "skip" | "undo" | "move_on" | "take_detour" | "take_up_skipped" | "go_beyond_limits";

export interface RoundPage {
    /**
     * To be given with a move.
     */
    page: number;
    step: RoundStep;
    /**
     * If the topic in view asks any, they take the place of its cues, and then suggest its grade.
     */
    questions: QuizPage | null;
    /**
     * Of the day's queue.
     */
    done: number;
    left: number;
    last_grade: LastGrade | null;
}

export interface RoundStart {
    /**
     * Comes before the queue.
     */
    topic?: string | null;
    /**
     * The paths of topics that come before the queue too, one after another.
     */
    detour?: string[];
    /**
     * In place of what Today is narrowed to.
     */
    scope?: Scope | null;
    /**
     * Lifts the daily limits on this day.
     */
    all_on?: Day | null;
    /**
     * The minutes that Today has been fitted into.
     */
    time_box?: TimeBox | null;
}

export type RoundStep = { kind: "recall"; sheet: ReviewSheet; agreed: Agreed } | { kind: "grade"; sheet: ReviewSheet; agreed: Agreed } | { kind: "offer"; topic: TopicLabel; unlocks: string | null } | { kind: "stuck"; report: StuckReport } | { kind: "done"; summary: string; outlook: string | null; skipped: string | null; more: number } | { kind: "failed"; problem: Problem; can_skip: boolean };

/**
 * The most rows to give of each list. The counts are always whole.
 */
export interface RowLimits {
    reviews_due?: number | null;
    ready_to_learn?: number | null;
    slipping?: number | null;
    in_progress?: number | null;
    blocked?: number | null;
    paused?: number | null;
}

export type Rule = "broken_topic" | "lost_study" | "undone_study" | "leftover" | "duplicate_id" | "cycle" | "missing_dependency" | "dependency_list" | "schema" | "review" | "assessment" | "mastery" | "status" | "title" | "note_kind" | "outside_vault" | "unreadable" | "session" | "exam";

export interface SampleQuestion {
    /**
     * Markdown, as are the answer and the options.
     */
    text: string;
    /**
     * Empty if none is written yet.
     */
    answer: string;
    options: AnswerOption[];
}

export interface SavedRoadmap {
    path: VaultPath;
    receipt: Receipt;
}

export type SchedulerName = "sm2" | "fsrs";

export interface SchemaReport {
    summary: string;
    schema_v1: number;
    /**
     * Topics whose `palee_schema` is missing or not 1.
     */
    unrecognized: Problem[];
    /**
     * Topics that cannot be parsed, and notes and folders that cannot be read.
     */
    unreadable: Problem[];
    exit_code: number;
}

/**
 * A topic must fit every part that is given, by any of that part's names. Each property is a part of its own.
 * Letter case matters only in a goal.
 */
export interface Scope {
    track?: string | string[];
    folder?: string | string[];
    tag?: string | string[];
    /**
     * Each as `course=Physics`.
     */
    where?: string | string[];
    /**
     * Notes that link to what is within.
     */
    linked_from?: string | string[];
    /**
     * This topic, and the unmastered prerequisites that stand before it.
     */
    goal?: TopicId;
    /**
     * Only the topics at these paths, which a base has selected. It has no name, and is never stored.
     */
    selected?: string[];
}

/**
 * Something to narrow to.
 */
export interface ScopeChoice {
    part: ScopePart;
    name: string;
    topics: number;
    /**
     * `12 topics in this folder`.
     */
    description: string;
}

export type ScopeEdit = { add: ScopeName } | { remove: ScopeName } | { follow: { from: string; to: string } };

/**
 * One of the names in a scope.
 */
export interface ScopeName {
    part: ScopePart;
    name: string;
}

export type ScopePart = "track" | "folder" | "tag" | "where" | "linked_from" | "goal";

/**
 * From 0 to 1, to four decimals.
 */
export type Score = number;

export interface SessionList {
    /**
     * Both have the newest first.
     */
    sessions: SessionRow[];
    drafts: SessionRow[];
    /**
     * Records that could not be read.
     */
    problems: Problem[];
}

/**
 * What stands before a start in the terminal, where every draft counts as interrupted.
 */
export interface SessionOpening {
    /**
     * Known beforehand, since settling a draft may remove the only record that names it.
     */
    topic: TopicId | null;
    /**
     * To be settled in this order, until one is resumed.
     */
    drafts: SessionRow[];
}

export interface SessionOverview {
    running: SessionRow | null;
    interrupted: SessionRow[];
    /**
     * The latest completed session.
     */
    left_off: SessionRow | null;
}

export interface SessionReceipt {
    message: string;
    session: SessionRow;
}

export interface SessionRow {
    session_id: string;
    topic_id: TopicId;
    started_at: Instant;
    ended_at: Instant | null;
    /**
     * Without long breaks. None for a draft.
     */
    minutes: number | null;
    status: "draft" | "completed";
    /**
     * The topic's title and note. The id stands in for the title of a topic that is gone.
     */
    title: string;
    path: VaultPath | null;
    notes: string;
    /**
     * The last line of the notes.
     */
    last_words: string;
    /**
     * `yesterday, 25 min`.
     */
    detail: string;
}

export interface Settings {
    defaultDifficulty: Difficulty;
    /**
     * Patterns that a batch never adopts, separated by commas or line breaks.
     */
    alwaysExclude: string;
    hideBookkeeping: boolean;
    newPerDay: number;
    /**
     * 0 is no cap.
     */
    reviewsPerDay: number;
    scheduler: SchedulerName;
    /**
     * The chance of recall at which FSRS brings a topic back. With none, it varies by topic.
     */
    retention: number | null;
    /**
     * The hour at which a day of study begins.
     */
    dayStartsAt: number;
    /**
     * Holds the study sessions, and the log too unless it is the default.
     */
    dataFolder: VaultPath;
}

export type Severity = "error" | "warning";

export type Shell = "plugin" | "terminal";

export interface Stall {
    topic: TopicLabel;
    message: string;
}

/**
 * Of some topics, archived ones aside.
 */
export interface Standing {
    name: string;
    topics: number;
    mastered: number;
    /**
     * Reviewed or assessed, but not mastered.
     */
    started: number;
    /**
     * Neither started nor mastered.
     */
    to_come: number;
    /**
     * The mean.
     */
    mastery: Score;
}

export interface StartedCourse {
    name: string;
    /**
     * The topic to study first. None where notes were only added to a course, or none is ready.
     */
    first: VaultPath | null;
    receipt: Receipt;
}

export interface StartupRecovery {
    recovery: Recovery;
    /**
     * Set if someone else is at work. By then they have finished, or their lock has gone stale.
     */
    retry_in_millis: number | null;
}

export interface StateCount {
    state: TopicState;
    topics: number;
}

export type Status = "not_started" | "learning" | "paused" | "archived";

export type StatusChange = "pause" | "skip" | "resume";

export interface StatusPreview {
    /**
     * To be confirmed first, if more than one topic would change.
     */
    question: string | null;
}

/**
 * The replacements before the one at `done` were made, and none after it.
 */
export interface Stopped {
    /**
     * None if there is no telling how far it came.
     */
    done: number | null;
    fault: Fault;
}

export interface StuckReport extends Diagnosis {
    topic: TopicLabel;
}

export interface StudyBlock {
    view: BlockView;
    scope: Scope;
}

/**
 * With neither, it is the whole vault.
 */
export interface Subject {
    /**
     * A topic, a note or a folder, as it was typed.
     */
    name?: string | null;
    scope?: Scope;
    /**
     * The scope is an exam's, and goes on working when one of its names no longer fits.
     */
    is_stored?: boolean;
}

export interface SuggestRequest {
    /**
     * The topics that are read.
     */
    scope?: Scope;
    /**
     * Only what this one builds on: an id, a path or a part of a title.
     */
    topic?: string | null;
}

/**
 * The topic at `path` may need the one at `needs`.
 */
export interface Suggestion {
    path: VaultPath;
    title: string;
    needs: VaultPath;
    needs_title: string;
    likely: boolean;
    /**
     * In the note's own words.
     */
    reason: string;
}

export interface Suggestions {
    summary: string;
    /**
     * The likely ones first. Any choice among them makes no cycle.
     */
    suggestions: Suggestion[];
}

export interface Suspect extends TopicLabel {
    reason: string;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

export interface Tick {
    /**
     * A topic or a folder. Without one, it is the whole scope.
     */
    name?: string | null;
    /**
     * Only the topics with this placing.
     */
    among?: Placing | null;
    is_ticked?: boolean;
}

/**
 * Where a match lies: High in a name or definition, Medium in a boundary, Low anywhere else.
 */
export type Tier = "low" | "medium" | "high";

/**
 * A view hands it back with each request, so that what is studied uses the minutes up.
 */
export interface TimeBox {
    minutes: number;
    /**
     * It holds on this day alone.
     */
    day: Day;
    /**
     * What had been studied that day when it began.
     */
    before: Effort;
}

export interface Today {
    day: Day;
    summary: string;
    /**
     * How long the work that is left will take, as a number and in words.
     */
    minutes: number;
    length: string | null;
    time_box: TimeBox | null;
    /**
     * Says what does not fit the time box.
     */
    waits: string | null;
    /**
     * What comes after today's work, once that is done.
     */
    outlook: string | null;
    /**
     * Says what was skipped, once nothing else is left.
     */
    skipped?: string;
    next: TodayRow | null;
    reviews_due: TodayRow[];
    ready_to_learn: TodayRow[];
    /**
     * Mastered, but they keep being failed.
     */
    slipping: TodayRow[];
    in_progress: TodayRow[];
    blocked: TodayRow[];
    paused: TodayRow[];
    counts: TodayCounts;
    /**
     * There are many topics and none has been begun, so finding one's level may save work.
     */
    offer_placement: boolean;
    goal: GoalStanding | null;
    stalled: Stall | null;
    /**
     * Those that are today or ahead, and touch the scope. The nearest comes first.
     */
    exams: ExamReport[];
    /**
     * Exams that cannot be read.
     */
    problems: Problem[];
    /**
     * Says how many topics can no longer be read, and how many lack study that the log has.
     */
    warning: string | null;
}

export interface TodayCounts {
    topics: number;
    mastered: number;
    reviews_due: number;
    ready_to_learn: number;
    slipping: number;
    in_progress: number;
    blocked: number;
    paused: number;
    /**
     * In no list, and not among `topics`.
     */
    archived: number;
    /**
     * Due or ready, but beyond the daily limits or the minutes that there are.
     */
    more_due: number;
    more_ready: number;
    /**
     * Of today's work, what is neither done nor skipped.
     */
    left: number;
    /**
     * Within the scope.
     */
    done_today: number;
    /**
     * Due, but outside the scope.
     */
    due_elsewhere: number;
    unreadable: number;
}

export interface TodayRequest {
    scope?: Scope;
    /**
     * Lifts the daily limits.
     */
    all?: boolean;
    /**
     * Lifts them on this day alone, for a view that may stay open overnight.
     */
    all_on?: Day | null;
    /**
     * Fits the day into these minutes, as they were typed.
     */
    minutes?: string | null;
    /**
     * Goes on within the minutes of an earlier request.
     */
    time_box?: TimeBox | null;
    /**
     * Topics whose assessment is not to be asked for.
     */
    declined?: VaultPath[];
    /**
     * Topics that are not to be `next`.
     */
    skip?: VaultPath[];
    rows?: RowLimits;
    /**
     * Leaves the lists empty, for those who need only the counts or the next topic.
     */
    counts_only?: boolean;
    /**
     * Gives the exams even with `counts_only`.
     */
    with_exams?: boolean;
}

export interface TodayRow {
    id: TopicId;
    title: string;
    path: VaultPath;
    /**
     * Tells it from other topics of its title, if there are any.
     */
    place?: VaultPath;
    state: TopicState;
    /**
     * Why it is in this list.
     */
    detail: string;
    difficulty: Difficulty;
    mastery: Score;
    due_at: Day | null;
    /**
     * The estimated chance of recalling it today, as a number and in words. None until it is started.
     */
    recall: number | null;
    estimate: string | null;
    /**
     * For its first reading, or else its next review.
     */
    minutes: number;
    /**
     * For a locked topic: the nearest one on the way to it that can be studied now.
     */
    start_with?: FirstStep;
}

/**
 * What the learner confirmed.
 */
export interface TopicFolder {
    path: VaultPath;
    title: string;
    /**
     * Its definition, or the whole paragraph that begins with it. Empty if it has none.
     */
    summary: string;
    boundary: string;
    /**
     * The README or folder note that the summary is from.
     */
    description: VaultPath | null;
    /**
     * That, else the note that matched, else its first note.
     */
    opens: VaultPath | null;
    /**
     * In and below it.
     */
    notes: number;
    /**
     * How many of those are adopted.
     */
    topics: number;
    /**
     * Those two in words.
     */
    contents: string;
    can_adopt: boolean;
    can_study: boolean;
    /**
     * What to do first, if it cannot be studied yet.
     */
    advice: string | null;
}

/**
 * A topic's identity, which outlives its path. Any text is an id.
 */
export type TopicId = string;

/**
 * Enough to show a topic and open its note.
 */
export interface TopicLabel {
    id: TopicId;
    title: string;
    path: VaultPath;
}

export interface TopicQuestions {
    summary: string;
    total: number;
    seen: number;
    /**
     * The weakest few, the worst first.
     */
    weak: QuestionLink[];
    set_aside: QuestionLink[];
}

export interface TopicReport extends TopicLabel {
    day: Day;
    state: TopicState;
    mastery: Score;
    due_at: Day | null;
    /**
     * These three are estimates, and none until the topic is started. The chance of recall is today's,
     * and none on the day of a failure.
     */
    recall: number | null;
    /**
     * The days after a review until the chance of recall has fallen to 0.9.
     */
    stability_days: number | null;
    /**
     * From 1 to 10.
     */
    memory_difficulty: number | null;
    /**
     * For its first reading, or else its next review.
     */
    minutes: number;
    is_slipping: boolean;
    summary: string;
    /**
     * Sentences on its stability, its next review and its mastery.
     */
    details: string[];
    /**
     * The oldest first.
     */
    reviews: ReviewRow[];
    /**
     * Until some time after the next review, if that were left out. A day with a review has two points.
     */
    curve: CurvePoint[];
    /**
     * None if its note asks nothing.
     */
    questions: TopicQuestions | null;
}

/**
 * Of the states that apply to a topic, it has the first.
 */
export type TopicState = "archived" | "paused" | "due" | "mastered" | "in_progress" | "locked" | "ready";

export interface UnadoptPreview {
    summary: string;
    topics: UnadoptRow[];
    /**
     * Keys that stay unless asked for, because they may be the author's.
     */
    offered: OfferedKey[];
    /**
     * Which of those go and which stay, in sentences for the terminal.
     */
    offer: string[];
    /**
     * Topics that stay, and will have an unknown prerequisite.
     */
    dependents: Dependent[];
    /**
     * Topics that are left as they are.
     */
    problems: Problem[];
}

export interface UnadoptRequest {
    paths?: string[];
    /**
     * Offered keys to remove too, one by one or with commas. `all` is every one.
     */
    also?: string[];
}

export interface UnadoptRow {
    path: VaultPath;
    /**
     * The keys that go, with commas between them.
     */
    removes: string;
}

export interface Undid {
    /**
     * That of the change which was asked for.
     */
    label: string;
    /**
     * That change, and the later ones that went with it. Empty if it was undone only in part.
     */
    operations: OperationId[];
}

export interface UndoOutcome {
    /**
     * Notes that go back to what they were.
     */
    restored: VaultPath[];
    /**
     * Notes that the operation created, and that nobody has edited.
     */
    removed: VaultPath[];
    /**
     * How many entries leave the study log, or return to it.
     */
    logged: number;
    /**
     * What stays as it is, and why.
     */
    left: Problem[];
    /**
     * What rests on the change, the oldest first. The rest of the preview includes taking it along.
     */
    later: LaterChange[];
    /**
     * Topics that stay, and will have an unknown prerequisite. `left` names them too.
     */
    dependents: Dependent[];
    /**
     * Why it cannot be done as asked.
     */
    refusal: Refusal | null;
}

/**
 * Of an undo or a redo.
 */
export interface UndoPreview extends UndoOutcome {
    summary: string;
    entry: HistoryEntry;
    /**
     * Nothing would change but the history.
     */
    is_spent: boolean;
}

export interface Upkeep {
    scope: Scope;
    /**
     * To be given to the next call, unless the learner chooses another scope.
     */
    lapsed: Lapsed[];
    messages: string[];
}

/**
 * A path from the vault's root, with `/` between its parts and no `.` or `..`. The root is empty.
 */
export type VaultPath = string;

export interface Verdict {
    is_right: boolean;
    chosen: number[];
}

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;

/**
 * The config folders among the `names` at a vault's top, the one to use first.
 */
export function configFolders(names: string[], exists: (path: string) => boolean): string[];

export function defaultConfigFolder(): string;

/**
 * A failure for what a shell finds wrong itself, such as a missing vault.
 */
export function failure(kind: ProblemKind, code: Code, message: string, hint?: string | null): Failure;

/**
 * The most bytes that a note or a roadmap may have. Reading one byte more is enough for a refusal.
 */
export function fileLimit(): number;

/**
 * Takes up to seconds without a pause, and needs no handle, so that a worker can run it.
 */
export function fit(task: Uint8Array | number[]): Fit | undefined;

/**
 * Where a stored path is once the note or folder `old` has been renamed to `renamed`.
 */
export function followRename(path: string, old: string, renamed: string): string;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * Whether what was typed is the whole of a name, however it is spelled.
 */
export function isWholeName(typed: string, name: string): boolean;

/**
 * The options of a multiple choice that `reply` names by their numbers, counted from 0.
 */
export function optionsNamed(reply: string): Uint32Array | undefined;

/**
 * What to ask of an assistant, for a plan that imports at once.
 */
export function planPrompt(): string;

/**
 * A roadmap's file as text to edit, decoded as an import decodes it.
 */
export function roadmapText(bytes: Uint8Array | number[]): string;

/**
 * For a shell that has no vault open. Others call `Palee.command`.
 */
export function suggestedCommand(template: string, values: string[], is_windows: boolean): string;

/**
 * From now on this instance has the platform fill in the digests of notes.
 */
export function useSha256(platform: { sha256(bytes: Uint8Array, digest: Uint8Array): void }): void;
