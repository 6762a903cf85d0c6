//! The cubes in JSON and Python values, csTimer's export among them.

use super::Records;
use crate::cube::input::event::Event;
use crate::cube::input::subject::{Cubes, Written};
use crate::cube::input::{InputError, Kind, field};
use crate::text::search::find_all;
use crate::text::value::{self, Parsed, Value};
use crate::text::{fields, quoted};

impl Records<'_> {
    pub(super) fn peek_value(&mut self) -> Option<Parsed> {
        let parsed = value::peek(&mut self.lines)?;
        // Brackets and quotes may be among the six symbols of a line of stickers.
        let is_stickers = |line: &str| {
            field::read(line, &self.options, None).is_ok_and(|entry| entry.layout.is_some())
        };
        let first = self.lines.peek(0).filter(|_| parsed.value.is_err());
        (!first.is_some_and(|line| is_stickers(&line))).then_some(parsed)
    }

    /// False, with no line used, if it is better read as plain text.
    pub(super) fn add_value(&mut self, parsed: Parsed) -> bool {
        let line = self.lines.number();
        match &parsed.value {
            Ok(_) if fields::is_goal(&parsed.name) => {
                self.add_unwanted(line, "it is a solution", &parsed.name)
            }
            Ok(value) if is_timer_export(value) => self.add_sessions(value),
            Ok(value) => self.add_finds(&parsed.name, value),
            Err(fault) if parsed.is_document => {
                let kind = if fault.is_too_large { Kind::TooLarge } else { Kind::Syntax };
                self.refuse(fault.line, "", InputError::new(kind, &fault.message));
            }
            Err(_) => {}
        }
        if self.queue.is_empty() && parsed.is_document {
            let message = "This JSON or list holds no cube. Give moves or stickers, in a field called “scramble” or “state”.";
            self.refuse(line, "", InputError::new(Kind::Syntax, message));
        }
        if !self.queue.is_empty() {
            self.lines.skip(parsed.length);
        }
        !self.queue.is_empty()
    }

    fn add_finds(&mut self, name: &str, value: &Value) {
        for find in find_all(&Cubes(&self.options), name, value, self.options.column.as_deref()) {
            let source = match find.name {
                "" => "from a list".into(),
                name => format!("from the field {}", quoted(name)),
            };
            match find.value.map(Written::of) {
                Ok(Some(written)) => self.add_field(find.line, written, find.kind, Some(source)),
                Ok(None) => {}
                Err(unsettled) => self.refuse(find.line, "", unsettled.into()),
            }
        }
    }

    /// Each solve is `[[penalty, time], scramble, comment, date]`.
    fn add_sessions(&mut self, export: &Value) {
        let unpacked = |value: &Value| value.as_str().and_then(value::parse);
        let properties = export.get("properties");
        let old_properties = properties.and_then(unpacked);
        let details = old_properties
            .as_ref()
            .or(properties)
            .and_then(|all| unpacked(all.get("sessionData")?));
        for (key, solves) in export.entries() {
            let Some(number) = session_number(key) else { continue };
            let details = details.as_ref().and_then(|details| details.get(number));
            let name = details.and_then(|details| details.get("name")?.as_str()).unwrap_or(number);
            let kind = details.and_then(|details| {
                details.get("opt").and_then(|opt| opt.get("scrType")).or(details.get("scr"))
            });
            let event = kind.and_then(Value::as_str).and_then(Event::of_scramble_type);
            // Older versions keep each session as a string of JSON.
            let old_solves = unpacked(solves);
            let items = old_solves.as_ref().unwrap_or(solves).items();
            if let Some(Event::Other(puzzle)) = &event {
                let reason = format!("the session is for a {puzzle}");
                self.add_unwanted(solves.line, &reason, name);
                continue;
            }
            let source = format!("from csTimer's session {}", quoted(name));
            for solve in items {
                let scramble = solve.items().get(1).and_then(Value::as_str).unwrap_or_default();
                let line = solve.line.max(solves.line);
                self.add_field(
                    line,
                    Written::Any(scramble.into()),
                    event.clone(),
                    Some(source.clone()),
                );
            }
        }
    }
}

fn session_number(key: &str) -> Option<&str> {
    key.strip_prefix("session").filter(|number| number.parse::<u32>().is_ok())
}

fn is_timer_export(value: &Value) -> bool {
    let starts_with_time = |solves: &Value| {
        solves
            .items()
            .first()
            .is_some_and(|solve| solve.items().first().is_some_and(|time| !time.items().is_empty()))
    };
    let mut sessions = value.entries().iter().filter(|(key, _)| session_number(key).is_some());
    sessions.any(|(_, solves)| value.get("properties").is_some() || starts_with_time(solves))
}
