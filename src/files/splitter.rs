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
        self.reader.reset();
        record.restart(number);
        line.is_empty() || self.resume(record, line)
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
            record.restart(number);
            for field in line.split(self.separator) {
                record.text += field;
                record.ends.push(record.text.len());
            }
        }
        record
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
