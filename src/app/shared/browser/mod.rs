//! The browser's services, as the pages need them. Errors are sentences for the user.

pub mod address;
pub mod files;
pub mod focus;
pub mod speech;
pub mod storage;
pub mod taps;

use std::cell::RefCell;
use std::collections::HashSet;

use js_sys::{Function, JSON, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, Response, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().unwrap_throw().now()
}

/// A seed from the system's randomness.
pub fn fresh_seed() -> u64 {
    use rand::TryRng;
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| js_sys::Date::now().to_bits())
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// Downloads a shipped model's file.
pub async fn fetch_model(name: &str) -> Result<Vec<u8>, String> {
    thread_local!(static UNDER_WAY: RefCell<HashSet<String>> = RefCell::default());
    let is_first = UNDER_WAY.with_borrow_mut(|names| names.insert(name.into()));
    let download = async {
        // Chrome's cache would hold a second try behind a first that hangs.
        let options = if is_first { "{}" } else { r#"{"cache":"no-store"}"# };
        let fetch: Function = Reflect::get(&window(), &"fetch".into()).ok()?.dyn_into().ok()?;
        let url = format!("models/{name}.safetensors").into();
        let request = fetch.call2(&window(), &url, &JSON::parse(options).ok()?).ok()?;
        let request: Promise = request.unchecked_into();
        keep_for_offline(&request);
        let response: Response = JsFuture::from(request).await.ok()?.dyn_into().ok()?;
        let body = response.ok().then(|| response.array_buffer().ok())??;
        Some(Uint8Array::new(&JsFuture::from(body).await.ok()?).to_vec())
    };
    let failure = || format!("The {name} network could not be downloaded. Check your connection.");
    let bytes = download.await;
    UNDER_WAY.with_borrow_mut(|names| is_first && names.remove(name));
    bytes.ok_or_else(failure)
}

/// See static/startup.js.
fn keep_for_offline(download: &Promise) -> Option<JsValue> {
    let keep: Function = Reflect::get(&window(), &"keepForOffline".into()).ok()?.dyn_into().ok()?;
    keep.call1(&JsValue::NULL, download).ok()
}

/// Puts text on the clipboard, and says whether the browser allowed that.
pub async fn copy_text(text: &str) -> bool {
    call_navigator("clipboard", "writeText", text).await.is_some()
}

/// Awaits `navigator[service][method](argument)`, which older browsers and plain HTTP lack.
pub async fn call_navigator(service: &str, method: &str, argument: &str) -> Option<JsValue> {
    let service = Reflect::get(&window().navigator(), &service.into()).ok()?;
    let method: Function = Reflect::get(&service, &method.into()).ok()?.dyn_into().ok()?;
    let promise: Promise = method.call1(&service, &argument.into()).ok()?.dyn_into().ok()?;
    JsFuture::from(promise).await.ok()
}
