//! Speaking aloud, in a voice that is on the device, so that no words are sent away.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;

use super::window;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    pub type SpeechSynthesis;
    #[wasm_bindgen(method)]
    fn speak(this: &SpeechSynthesis, utterance: &SpeechSynthesisUtterance);
    #[wasm_bindgen(method)]
    fn cancel(this: &SpeechSynthesis);
    #[wasm_bindgen(method, js_name = getVoices)]
    fn voices(this: &SpeechSynthesis) -> Array;

    type SpeechSynthesisUtterance;
    #[wasm_bindgen(constructor)]
    fn new(text: &str) -> SpeechSynthesisUtterance;
}

/// It has a `voiceschanged` event, since voices may arrive late.
pub fn synthesiser() -> Option<SpeechSynthesis> {
    let found = Reflect::get(&window(), &"speechSynthesis".into()).ok()?;
    found.is_object().then(|| found.unchecked_into())
}

fn voice() -> Option<JsValue> {
    let field = |voice: &JsValue, name: &str| Reflect::get(voice, &name.into()).unwrap_or_default();
    let fits = |voice: &JsValue| {
        let is_english = field(voice, "lang").as_string().is_some_and(|tag| tag.starts_with("en"));
        is_english && field(voice, "localService").as_bool() != Some(false)
    };
    let voices: Vec<JsValue> = synthesiser()?.voices().iter().filter(fits).collect();
    voices.iter().find(|voice| field(voice, "default").is_truthy()).or(voices.first()).cloned()
}

pub fn has_voice() -> bool {
    voice().is_some()
}

/// Cuts short whatever is being said.
pub fn say(text: &str) {
    if let (Some(synthesiser), Some(voice)) = (synthesiser(), voice()) {
        let utterance = SpeechSynthesisUtterance::new(text);
        drop(Reflect::set(&utterance, &"voice".into(), &voice));
        synthesiser.cancel();
        synthesiser.speak(&utterance);
    }
}

pub fn hush() {
    synthesiser().inspect(|synthesiser| synthesiser.cancel());
}
