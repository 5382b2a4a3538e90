//! The parser and the printer.

mod round_trip;
