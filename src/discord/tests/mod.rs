//! The door, the master, the store and delivery together, against a channel in memory.
