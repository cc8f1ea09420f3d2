//! Finding a topic in the knowledge tree.
