//! What a problem is about, for programs. A released code keeps its name and its meaning.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    // The request
    BadRequest,
    BadPattern,
    BadGrade,
    BadScore,
    BadDay,
    BadMinutes,
    BadDifficulty,
    BadCodeBlock,
    BadSettings,
    BadDataFolder,
    PreviewOutdated,
    NeedsConfirmation,
    NoVault,

    // Limits
    FileTooLarge,
    TooManyTopics,
    YamlTooDeep,
    TooManyAliases,
    FolderTooDeep,

    // Paths
    NotFound,
    OutsideVault,
    HiddenPath,
    NotAFolder,
    NotANote,
    UnportableName,
    AmbiguousPath,
    PathTaken,

    // A note's text
    NotUtf8,
    InvalidYaml,
    RepeatedKey,
    ConflictMarkers,
    DisplacedProperties,
    UnclosedProperties,
    LoneCarriageReturn,
    NotProperties,
    UnsafeEdit,

    // Topics
    NoSuchTopic,
    AmbiguousTopic,
    NotATopic,
    AlreadyTopic,
    NoTopics,
    NoSuchTrack,
    BadValue,
    BadSchema,
    NewerSchema,
    OwnValue,
    DoubtfulTitle,
    DuplicateId,
    NotDuplicateId,
    LostStudy,
    UndoneStudy,

    // Prerequisites
    UnknownPrerequisite,
    NotAPrerequisite,
    GuessedPrerequisites,
    Cycle,

    // Roadmaps
    NoRoadmap,
    InvalidRoadmap,
    BadEntry,
    UnknownKey,
    RepeatedNote,
    SharedNote,
    RetitledNote,
    ReusedId,
    UntitledRoadmap,
    IgnoredList,
    DoubtfulLink,
    UnreadablePlan,
    DroppedTopic,
    ArchivedTopic,
    RemovedPrerequisite,
    MoreProblems,

    // Questions
    NoSuchQuestion,

    // Sessions
    NoSession,
    SessionRunning,
    BadSessionRecord,
    StaleDigest,
    RecordDiffers,

    // Exams
    NoSuchExam,
    BadExamRecord,

    // Writing
    Busy,
    LockLost,
    NoteLocked,
    NoteChanged,
    NoteGone,
    ReadOnly,
    DiskFailed,
    RollbackUnfinished,
    Recovered,
    JournalLeft,
    JournalDamaged,
    LogPending,
    Cancelled,

    // Undo
    NotInHistory,
    NewerHistory,
    IncompleteHistory,
    ChangedSince,
    LaterStudy,

    // Anything else
    Unexpected,
}
