//! What to study today, reviews and assessments.
