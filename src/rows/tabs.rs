//! The rows of a workbook. Each tab is a table of its own, and a session.

use super::collector::Collector;
use super::survey::{LOOK_AHEAD, Split, Survey};
use super::table::Table;
use crate::files::workbook::{self, Part};
use crate::files::{Input, Record};
use crate::{Error, ErrorKind};

struct Tabs<'a, 'b> {
    out: &'a mut Collector<'b>,
    name: String,
    /// Until the tab's layout is known: the survey, and the rows that it has seen.
    survey: Option<(Survey<'b>, Vec<Record>)>,
    table: Option<Table>,
    /// Why no tab so far has had cubes.
    refusal: Option<Error>,
}

pub(super) fn read(input: &mut Input, out: &mut Collector<'_>) -> Result<(), Error> {
    let refusal = Error::new(ErrorKind::BadExport, "no tab of this workbook has a column of cubes")
        .with_hint("head one with the word Scramble, or name it with --column");
    let mut tabs = Tabs { out, name: String::new(), survey: None, table: None, refusal: Some(refusal) };
    workbook::read(input, &mut |part| match part {
        Part::Tab(name) => tabs.start(name),
        Part::Row(record) => tabs.add(record),
    })?;
    tabs.end_survey()?;
    tabs.refusal.map_or(Ok(()), Err)
}

impl Tabs<'_, '_> {
    fn start(&mut self, name: &str) -> Result<(), Error> {
        self.end_survey()?;
        (self.name, self.survey, self.table) =
            (name.to_owned(), Some((Survey::new(self.out.options), Vec::new())), None);
        Ok(())
    }

    fn add(&mut self, record: &Record) -> Result<(), Error> {
        match (&mut self.survey, &mut self.table) {
            (Some((survey, seen)), _) => {
                seen.push(record.clone());
                let splits = vec![Split { separator: Some('\t'), record: record.clone(), next_line: record.line + 1 }];
                if survey.is_borne_out_by(&splits) || survey.add(splits) || seen.len() == LOOK_AHEAD {
                    self.end_survey()?;
                }
            }
            (None, Some(table)) => table.add(record, self.out)?,
            (None, None) => self.out.left_out.without_cube += 1,
        }
        Ok(())
    }

    fn end_survey(&mut self) -> Result<(), Error> {
        let Some((survey, mut seen)) = self.survey.take() else { return Ok(()) };
        match survey.finish() {
            Ok(Some(layout)) => {
                (self.table, self.refusal) = (Some(Table::new(&layout, Some(&self.name), self.out)), None);
                seen.retain(|record| record.line >= layout.first_line);
            }
            Ok(None) => {}
            // Another tab may have the chosen column.
            Err(error) => self.refusal = self.refusal.take().and(Some(error)),
        }
        seen.iter().try_for_each(|record| self.add(record))
    }
}
