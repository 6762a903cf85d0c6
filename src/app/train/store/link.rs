//! The settings in an address: `v=1&recipe=quick&hidden=192,96,96&…`, perhaps with an experiment.

use super::{EXPERIMENTS, Field, Form};

const VERSION: &str = "1";

pub fn write(form: &Form, experiment: Option<usize>) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("v", VERSION);
    if let Some(experiment) = experiment {
        query.append_pair("experiment", EXPERIMENTS[experiment].key);
    }
    for (field, key) in Field::KEYS {
        query.append_pair(key, &form.text(field).replace(", ", ","));
    }
    query.finish().replace("%2C", ",")
}

/// A setting that the link leaves out is the usual one. An error is a sentence for the user.
pub fn read(query: &str) -> Result<(Form, Option<usize>), String> {
    let value = |name: &str| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    };
    if value("v").is_some_and(|version| version != VERSION) {
        return Err(
            "This link was made by a newer version of Unmuddle. Reload the page to update it."
                .into(),
        );
    }
    let unknown = |key: &str| {
        format!("This link's {key} is not one that the page offers, so the link was not used.")
    };
    let find = |key: String| EXPERIMENTS.iter().position(|experiment| experiment.key == key);
    let experiment = value("experiment")
        .map(|key| find(key).ok_or_else(|| unknown("experiment")))
        .transpose()?;
    let mut form = experiment.map_or_else(Form::default, |at| Form::of(&EXPERIMENTS[at].setup(0)));
    for (field, key) in Field::KEYS {
        if let Some(text) = value(key) {
            let text = if field == Field::Hidden {
                text.replace(", ", ",").replace(',', ", ")
            } else {
                text
            };
            form.edit(field, text).ok_or_else(|| unknown(key))?;
        }
    }
    Ok((form, experiment))
}
