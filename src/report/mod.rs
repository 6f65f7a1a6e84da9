//! Reports: pure functions of one result record.
