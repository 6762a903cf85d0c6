//! Keeps the user's networks in IndexedDB, and in memory whenever that fails.
//!
//! A record is `{version, name, summary, saved, bytes}`, under its name. The bytes are a model file.

use std::cell::RefCell;
use std::collections::BTreeMap;

use idb::{Database, Error, ObjectStore, TransactionMode as Mode};
use js_sys::{Date, Object, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

use super::Kept;

const DATABASE: &str = "unmuddle.networks";
const STORE: &str = "networks";
const VERSION: f64 = 1.0;

thread_local! {
    /// Records on their way to the database, and those that it refused, which are marked `true`.
    static IN_MEMORY: RefCell<BTreeMap<String, (JsValue, bool)>> = RefCell::default();
}

/// The network can be loaded at once. The future stores it.
pub fn save(
    name: String,
    summary: &str,
    bytes: &[u8],
) -> impl Future<Output = Result<(), String>> + use<> {
    let record: JsValue = Object::new().into();
    for (key, value) in [
        ("version", VERSION.into()),
        ("name", JsValue::from(&name)),
        ("summary", summary.into()),
        ("saved", Date::now().into()),
        ("bytes", Uint8Array::from(bytes).into()),
    ] {
        drop(Reflect::set(&record, &key.into(), &value));
    }
    IN_MEMORY.with_borrow_mut(|records| {
        let was_refused = records.get(&name).is_some_and(|&(_, refused)| refused);
        records.insert(name.clone(), (record.clone(), was_refused));
    });
    async move {
        let is_stored = write(|store| store.put(&record, Some(&JsValue::from(&name)))).await;
        IN_MEMORY.with_borrow_mut(|records| match records.get_mut(&name) {
            Some((latest, _)) if is_stored && *latest == record => drop(records.remove(&name)),
            Some((_, refused)) => *refused = !is_stored,
            None => {}
        });
        is_stored.then_some(()).ok_or_else(|| format!(
            "{name} could not be stored: this browser's storage is full or off. You can use it until you close or reload this tab. To keep it, download it."
        ))
    }
}

/// Newest first.
pub async fn list() -> Vec<Kept> {
    // Taken first, as a record may move to the database just after that has been read.
    let in_memory = IN_MEMORY.with_borrow(Clone::clone);
    let stored = async { open(Mode::ReadOnly).await?.get_all(None, None)?.await };
    let stored = stored.await.unwrap_or_default();
    let records = stored.into_iter().map(|record| (record, false)).chain(in_memory.into_values());
    let entry = |(record, refused): (JsValue, bool)| {
        let name = field(&record, "name").as_string()?;
        let summary = field(&record, "summary").as_string().unwrap_or_default();
        let saved = field(&record, "saved").as_f64().unwrap_or_default();
        Some((name.clone(), Kept { id: name.clone(), name, summary, saved, is_stored: !refused }))
    };
    let by_name: BTreeMap<String, Kept> = records.filter_map(entry).collect();
    let mut shelf: Vec<Kept> = by_name.into_values().collect();
    shelf.sort_by(|a, b| b.saved.total_cmp(&a.saved));
    shelf
}

/// The model file of one of the user's networks, or a sentence that says why there is none.
pub async fn load(name: &str) -> Result<Vec<u8>, String> {
    let stored = async { open(Mode::ReadOnly).await?.get(JsValue::from(name))?.await };
    let record = match IN_MEMORY.with_borrow(|records| records.get(name).cloned()) {
        Some((record, _)) => record,
        None => stored.await.ok().flatten().unwrap_or_default(),
    };
    let bytes = field(&record, "bytes").dyn_into::<Uint8Array>();
    match (field(&record, "version").as_f64(), bytes) {
        _ if record.is_undefined() => {
            Err(format!("There is no network named {name} in this browser."))
        }
        (Some(VERSION), Ok(bytes)) => Ok(bytes.to_vec()),
        (Some(version), _) if version > VERSION => {
            Err(format!("{name} was stored by a newer release. Reload the page to use it."))
        }
        _ => Err(format!("This browser's copy of {name} is damaged.")),
    }
}

pub async fn delete(name: &str) -> Result<(), String> {
    let was_in_memory = IN_MEMORY.with_borrow_mut(|records| records.remove(name)).is_some();
    let is_deleted = write(|store| store.delete(JsValue::from(name))).await;
    (is_deleted || was_in_memory)
        .then_some(())
        .ok_or_else(|| format!("{name} could not be deleted: this browser's storage refused."))
}

fn field(record: &JsValue, name: &str) -> JsValue {
    Reflect::get(record, &name.into()).unwrap_or_default()
}

async fn open(mode: Mode) -> Result<ObjectStore, Error> {
    let builder = Database::builder(DATABASE).add_object_store(ObjectStore::builder(STORE));
    let database = builder.build().await?;
    let transaction = database.transaction(&[STORE], mode);
    // It closes only after the transaction.
    database.close();
    transaction?.object_store(STORE)
}

/// Makes a change, and says whether it is safely stored.
async fn write<T>(change: impl FnOnce(&ObjectStore) -> Result<T, Error>) -> bool {
    let Ok(store) = open(Mode::ReadWrite).await else { return false };
    change(&store).is_ok() && store.transaction().await.is_ok_and(|end| end.is_committed())
}
