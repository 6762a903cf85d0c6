//! The device's cameras.

use gloo_events::EventListener;
use js_sys::{Array, Function, JSON, Promise, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MediaStream, MediaStreamTrack};

use crate::app::shared::browser::window;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CameraError {
    #[error("Browsers allow the camera only on secure pages, and this one is on plain HTTP.")]
    Insecure,
    #[error(
        "Permission to use the camera was refused. You can allow it in the browser's settings for this site."
    )]
    Refused,
    #[error("No camera was found.")]
    Missing,
    #[error("The camera could not be started. It may be in use by another app.")]
    InUse,
    #[error("The camera has stopped. It may have been unplugged.")]
    Lost,
}

/// What the controls need to know of a running camera.
#[derive(Clone, Debug, PartialEq)]
pub struct Features {
    /// It looks at the user, who expects a mirror.
    pub faces_user: bool,
    pub has_torch: bool,
    /// The id of the camera to switch to, if there is another.
    pub next: Option<String>,
}

/// A camera that is on. Dropping it turns it off.
pub struct Camera {
    pub stream: MediaStream,
    track: MediaStreamTrack,
    _ended: EventListener,
}

impl Camera {
    /// Opens the camera with this id, or else one at the back if there is one.
    pub async fn open(
        id: Option<&str>,
        on_lost: impl Fn() + 'static,
    ) -> Result<Camera, CameraError> {
        if !window().is_secure_context() {
            return Err(CameraError::Insecure);
        }
        let mut video = json!({ "width": { "ideal": 640 }, "height": { "ideal": 480 } });
        match id {
            Some(id) => video["deviceId"] = json!({ "exact": id }),
            None => video["facingMode"] = json!({ "ideal": "environment" }),
        }
        let granted = wait(call(&devices(), "getUserMedia", &json!({ "video": video }))).await;
        let stream: MediaStream = granted.map_err(|error| cause(&error))?.unchecked_into();
        let track: MediaStreamTrack =
            stream.get_video_tracks().get(0).dyn_into().map_err(|_| CameraError::Missing)?;
        let _ended = EventListener::new(&track, "ended", move |_| on_lost());
        Ok(Camera { stream, track, _ended })
    }

    /// Does not borrow the camera, which can so be turned off in the meantime.
    pub fn features(&self) -> impl Future<Output = Features> + use<> {
        let ask = |method| call(&self.track, method, &Value::Null).unwrap_or_default();
        let (settings, abilities) = (ask("getSettings"), ask("getCapabilities"));
        async move {
            let all = wait(call(&devices(), "enumerateDevices", &Value::Null)).await;
            let all: Array = all.and_then(JsCast::dyn_into).unwrap_or_default();
            let cameras = all.iter().filter(|device| get(device, "kind") == "videoinput");
            let ids: Vec<JsValue> = cameras.map(|camera| get(&camera, "deviceId")).collect();
            let own = ids.iter().position(|id| *id == get(&settings, "deviceId")).unwrap_or(0);
            Features {
                faces_user: get(&settings, "facingMode") != "environment",
                has_torch: get(&abilities, "torch").is_truthy(),
                next: (ids.len() > 1).then(|| ids[(own + 1) % ids.len()].as_string()).flatten(),
            }
        }
    }

    /// Says whether the torch obeyed.
    pub fn light(&self, is_on: bool) -> impl Future<Output = bool> + use<> {
        let asked =
            call(&self.track, "applyConstraints", &json!({ "advanced": [{ "torch": is_on }] }));
        async { wait(asked).await.is_ok() }
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.track.stop();
    }
}

fn cause(error: &JsValue) -> CameraError {
    match get(error, "name").as_string().as_deref() {
        Some("NotAllowedError" | "SecurityError") => CameraError::Refused,
        Some("NotReadableError" | "AbortError") => CameraError::InUse,
        _ => CameraError::Missing,
    }
}

// Browsers differ in which of these members they have, so they are looked up and not bound.

fn devices() -> JsValue {
    get(&window().navigator(), "mediaDevices")
}

fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn call(object: &JsValue, method: &str, argument: &Value) -> Result<JsValue, JsValue> {
    get(object, method).dyn_into::<Function>()?.call1(object, &JSON::parse(&argument.to_string())?)
}

async fn wait(promise: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&promise?)).await
}
