//! CSV, a line at a time, so that its reader can see what an open quote takes in.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder, Terminator};

use super::Record;

pub(crate) struct Splitter {
    pub(crate) separator: char,
    reader: Reader,
    /// A quote after a separator and a space, which people write and CSV doesn't know.
    spaced_quote: String,
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    pub(crate) fn new(separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).terminator(Terminator::Any(b'\n')).build();
        let separator = char::from(separator);
        Self { separator, reader, spaced_quote: format!("{separator} \""), bytes: Vec::new(), ends: Vec::new() }
    }

    /// Starts a record with this line. False if a quote is still open at its end.
    pub(crate) fn start(&mut self, record: &mut Record, number: u64, line: &str) -> bool {
        if line.is_empty() {
            record.restart(number);
            return true;
        } else if memchr::memchr(b'"', line.as_bytes()).is_none() && !line.starts_with('\u{feff}') {
            self.split_plainly(record, number, line);
            return true;
        }
        self.reader.reset();
        record.restart(number);
        self.resume(record, line)
    }

    /// As [`start`](Self::start), for the next line of a record with an open quote.
    pub(crate) fn resume(&mut self, record: &mut Record, line: &str) -> bool {
        if line.contains('"') && line.contains(&self.spaced_quote) {
            self.feed(record, &line.replace(&self.spaced_quote, &self.spaced_quote.replace(' ', "")));
        } else if !line.is_empty() {
            self.feed(record, line);
        }
        self.feed(record, "\n")
    }

    /// One line as a whole record. If it leaves a quote open, its quotes are ordinary characters.
    pub(crate) fn alone(&mut self, number: u64, line: &str) -> Record {
        let mut record = Record::default();
        if !self.start(&mut record, number, line) {
            self.split_plainly(&mut record, number, line);
        }
        record
    }

    /// Splits at every separator, eight bytes at a time, since fields are too short to pay for a search each.
    fn split_plainly(&self, record: &mut Record, number: u64, line: &str) {
        const LOW_BITS: u64 = u64::from_ne_bytes([0x7f; 8]);
        record.restart(number);
        record.text += line;
        record.gap = 1;
        let (separator, (words, rest)) = (self.separator as u8, line.as_bytes().as_chunks());
        for (start, &word) in (0..).step_by(8).zip(words) {
            let differences = u64::from_le_bytes(word) ^ u64::from_ne_bytes([separator; 8]);
            // The top bit of each byte that is zero.
            let mut found = !(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
            while found != 0 {
                record.ends.push(start + found.trailing_zeros() as usize / 8);
                found &= found - 1;
            }
        }
        record.ends.extend((line.len() - rest.len()..line.len()).filter(|&at| line.as_bytes()[at] == separator));
        record.ends.push(line.len());
    }

    fn feed(&mut self, record: &mut Record, text: &str) -> bool {
        // With room for every byte to be kept or to end a field, one call reads them all.
        if self.bytes.len() <= text.len() {
            (self.bytes, self.ends) = (vec![0; 2 * text.len()], vec![0; 2 * text.len()]);
        }
        let (result, _, written, ended) = self.reader.read_record(text.as_bytes(), &mut self.bytes, &mut self.ends);
        // Only whole characters were left out, so this is valid.
        record.text += str::from_utf8(&self.bytes[..written]).unwrap_or_default();
        record.ends.extend(&self.ends[..ended]);
        result == ReadRecordResult::Record
    }
}
