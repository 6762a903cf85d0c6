//! Keeps the user's networks in IndexedDB, and in memory whenever that fails.
//!
//! A record is `{version, name, summary, saved, bytes}`, under its name. The bytes are a model file.

use std::cell::RefCell;
use std::collections::BTreeMap;

use gloo_events::EventListener;
use js_sys::{Array, Date, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode as Mode};

use crate::app::shared::browser::window;
use crate::app::train::store::Kept;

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
        let put = |store: &IdbObjectStore| store.put_with_key(&record, &JsValue::from(&name));
        let is_stored = transact(Mode::Readwrite, put).await.is_ok();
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
    let stored = transact(Mode::Readonly, IdbObjectStore::get_all).await;
    let stored = stored.and_then(JsCast::dyn_into::<Array>).unwrap_or_default();
    let records = stored.into_iter().map(|record| (record, false)).chain(in_memory.into_values());
    let entry = |(record, refused): (JsValue, bool)| {
        let name = field(&record, "name").as_string()?;
        let summary = field(&record, "summary").as_string().unwrap_or_default();
        let saved = field(&record, "saved").as_f64().unwrap_or_default();
        Some((name.clone(), Kept { name, summary, saved, is_stored: !refused }))
    };
    let by_name: BTreeMap<String, Kept> = records.filter_map(entry).collect();
    let mut shelf: Vec<Kept> = by_name.into_values().collect();
    shelf.sort_by(|a, b| b.saved.total_cmp(&a.saved));
    shelf
}

/// The model file of one of the user's networks, or a sentence that says why there is none.
pub async fn load(name: &str) -> Result<Vec<u8>, String> {
    let record = match IN_MEMORY.with_borrow(|records| records.get(name).cloned()) {
        Some((record, _)) => record,
        None => transact(Mode::Readonly, |store| store.get(&name.into())).await.unwrap_or_default(),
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
    let outcome = transact(Mode::Readwrite, |store| store.delete(&name.into())).await;
    (outcome.is_ok() || was_in_memory)
        .then_some(())
        .ok_or_else(|| format!("{name} could not be deleted: this browser's storage refused."))
}

fn field(record: &JsValue, name: &str) -> JsValue {
    Reflect::get(record, &name.into()).unwrap_or_default()
}

/// Makes one request, and returns its result once the transaction is safely over.
async fn transact(
    mode: Mode,
    ask: impl FnOnce(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Result<JsValue, JsValue> {
    let opening = window().indexed_db()?.ok_or(JsValue::NULL)?.open(DATABASE)?;
    let _on_first_use = EventListener::new(&opening, "upgradeneeded", {
        let opening = opening.clone();
        move |_| {
            let database = opening.result().map(IdbDatabase::unchecked_from_js);
            drop(database.and_then(|database| database.create_object_store(STORE)));
        }
    });
    JsFuture::from(Promise::new(&mut |succeed, fail| {
        opening.set_onsuccess(Some(&succeed));
        opening.set_onerror(Some(&fail));
    }))
    .await?;
    let database: IdbDatabase = opening.result()?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(STORE, mode);
    // It closes only after the transaction.
    database.close();
    let transaction = transaction?;
    let request = ask(&transaction.object_store(STORE)?)?;
    JsFuture::from(Promise::new(&mut |succeed, fail| {
        transaction.set_oncomplete(Some(&succeed));
        transaction.set_onabort(Some(&fail));
    }))
    .await?;
    request.result()
}
